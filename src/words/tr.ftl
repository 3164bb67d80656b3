## Files and progress

cannot-read = { $file } okunamıyor: { $reason }
cannot-write = { $file } yazılamıyor: { $reason }
io-not-found = böyle bir dosya ya da klasör yok
io-denied = izin yok
io-folder = bu bir klasör
io-full = disk dolu
type-input = Bulmacayı yazın ya da yapıştırın, sonra boş bir satırda { $key } tuşlarına basın.
no-contest-input = bu klasörde { $file } yok; standart girdi okunuyor
progress-puzzles = { $count } bulmaca
progress-search = Aranıyor
progress-generate = Üretiliyor
search-longer = Daha uzun aramak için --time-limit SANİYE ekleyin.
sheet-needs-file = dosyayı -o ile belirtin; onun da --key dosyasının da adı .pdf ya da .svg ile bitmeli
scan-needs-picture = bir resim belirtin; örneğin “hamle sudoku scan foto.jpg”
draw-needs-file = dosyanın adı .svg ya da .pdf ile bitmeli
sheet-same-file = -o ile --key aynı dosyayı gösteriyor
marks-need-xlsx = --marks dosyasının adı .xlsx ile bitmeli
marks-in-the-way = { $file } içinde girdiğiniz puanlar ya da başka bir çalışmanız olabilir; üzerine yazılmadı. Başka bir ad verin ya da onu silin
class-read = Sınıf listesinde { $count } öğrenci var. İlki: { $first }. Sonuncusu: { $last }.
sheet-written = Hazır. Öğrenci sayfası: { $sheets }. Cevap anahtarı sayfası: { $key }.
time-ran-out = süre { $count }. bulmacada doldu; yazılan sonuç eksik
time-is-up = süre doldu; yazılan sonuç eksik, hiçbir dosyanın üzerine yazılmadı
input-kept = { $file } olduğu gibi bırakıldı: bu dosya aynı zamanda girdi; içindekilerin bir kısmı kaybolabilirdi. Başka bir dosyaya yazın
partial-saved = sonuç yarıda kaldığı için { $file } dosyasına yazılmadı. Tamamlanan kısım şu dosyada: { $partial }
wrong-ending = bu komut .{ $ending } dosyası yazmaz. { $advice }
ending-pdf = PDF sayfalarını “hamle sheet sudoku”, “hamle sheet lambada” ve “hamle sheet nim” yazar; tek bir bulmacayı “hamle sudoku draw” çizer
ending-svg = SVG'yi “hamle sheet”, Sudoku'da draw, hint, explain, steps ve techniques, Lambada'da solve, explain ve generate yazar
ending-pbm = PBM'yi “hamle lambada solve” ve “hamle lambada generate” yazar
ending-picture = Resim için “hamle sudoku draw” ya da “hamle sheet” ile .svg ya da .pdf dosyası yazın
ending-spreadsheet = Hesap tablosu programları; “hamle sudoku solve --keep”, “hamle sudoku rate --keep”, “hamle sudoku convert --to csv”, “hamle lambada judge” ve “hamle nim table” ile yazılan .csv dosyalarını açar. Başka sonuçları .txt ya da .jsonl dosyasına yazın
ending-archive = Çıktısını gzip'e ya da benzeri bir programa aktarın
ending-convert = Başka Sudoku programlarının dosyalarını “hamle sudoku convert --to BİÇİM” yazar
boards-need-folder = bir resim tek tahta tutar; her tahta ayrı dosyaya yazılsın diye -o ile bir klasör belirtin
file-in-the-way = { $file } zaten var, bu yüzden hiçbir şey yazılmadı; başka bir klasör seçin
one-board-per-image = bir resim tek tahta tutar, ama birden çok tahta verilmiş
one-puzzle-per-image = bir resim tek bulmaca tutar; bu bulmaca dışarıda kaldı
hint-more = Devamı için --depth { $depth } ekleyin.
group-basic = İlk adımlar
group-variant = Çeşitler için
group-further = Zor bulmacalar için
group-expert = Ustalar için
course-next = “hamle course learn { $unit }” üniteyi burada öğretir, “hamle sheet course --unit { $unit } -o DOSYA.pdf” ise basar.
unit-details =
    Hedef: { $goal }
    Dersler: { $lessons }
    Sık yapılan yanlış: { $mistake }
folder-in-use = { $folder } zaten var ve boş bir klasör değil; hiçbir şey yazılmadı
package-written = { $tests } testli soru { $folder } klasörüne yazıldı. Nasıl yükleneceği README.md dosyasında anlatılıyor.
nothing-to-judge = { $folder } içinde değerlendirilecek bir şey bulunamadı. Ya bir tahta ile cevap dosyalarını verin, ya da .gir veya .in tahtalarının klasörü ile içinde her yarışmacının ayrı klasörü olan bir klasörü
no-answers = { $path } içinde adı bir testin adıyla eşleşen cevap yok; örneğin { $example } olmalı
answer-missing = Cevap yok; { $test }.cik ve { $test }/lambada.cik adlarıyla arandı.
answer-misnamed = { $file } bulundu, ama adı hiçbir testle eşleşmiyor.
second-answer = { $path } değerlendirilmedi, çünkü { $judged } da aynı testin cevabı; sayılmayacak olanı silin
feedback-among-answers = --feedback klasörü cevapların arasında olamaz; orada yarışmacı sanılır
answer-not-judged = { $path } değerlendirilmedi; bir cevapsa adı testin adıyla eşleşmeli, örneğin { $example } olmalı
not-a-plain-file = { $file } sıradan bir dosya değil.
protocol-arguments = bu protokolün girdileri şunlar olmalı: { $expected }
jury-fault = Jürinin cevabı, kanıtlanmış en kısa çözüm değil. { $reason }
serving = hamle şu adreste: { $url } (durdurmak için Ctrl+C)
serving-others = Aynı ağdakiler şu adresi açar: { $url }
double-click =
    hamle tarayıcınızda, yalnızca bu bilgisayar için açılıyor.
    Kullanırken bu pencereyi açık bırakın. Durdurmak için pencereyi kapatın.

    Sınıfın da bağlanması için:
    1. Bu pencereyi kapatın ve hamle.exe dosyasının bulunduğu klasörü açın.
    2. Klasörün adres çubuğuna cmd yazıp Enter tuşuna basın.
    3. Yeni pencereye şunu yazın; Windows ağ erişimini sorarsa izin verin:
       hamle serve --host 0.0.0.0
double-click-failed =
    hamle başka bir pencerede zaten çalışıyorsa onu kullanın.
    Bu pencereyi kapatmak için Enter tuşuna basın.
no-browser = Tarayıcı açılamadı; bu adresi kendiniz açın.
port-in-use = { $address } adresini başka bir program dinliyor; --port ile başka bir kapı seçin ({ $reason })
cannot-listen = { $address } dinlenemiyor: { $reason }
database-newer = { $database } daha yeni bir hamle sürümüyle yazılmış, bu yüzden ona dokunulmadı; programı güncelleyin
database-foreign = { $database } bir hamle veritabanı değil, bu yüzden ona dokunulmadı
database-served = { $database } başka bir hamle sunucusunda açık; onu durdurun ya da --database ile başka bir dosya seçin. Birden çok sunucu yalnızca PostgreSQL ile çalışır
database-failed = { $database } kullanılamıyor: { $reason }
online-off = çevrim içi oyun kapalı; geri kalan her şey çalışıyor
backup-postgres = bu komut SQLite dosyalarını kopyalar; PostgreSQL için pg_dump kullanın
backup-exists = { $file } zaten var; bir yedeğin üzerine yazılmaz
no-such-account = bu adda bir hesap yok

## Usage errors

usage-see-help = Yardım için: { $command } --help
usage-unknown-command = “{ $name }” diye bir komut yok
usage-missing-command = komut eksik; şunlardan biri olmalı: { $names }
usage-unknown-argument = “{ $argument }” burada beklenmiyor
usage-missing-argument = { $argument } eksik
usage-missing-value = { $argument } için bir değer gerekiyor
usage-repeated = { $argument } birden çok kez verilmiş
usage-conflict = { $argument } ile { $other } birlikte kullanılamaz
usage-bad-value = “{ $value }”, { $argument } için uygun değil; { $expected } olmalı
usage-other = komut satırında hata var: { $argument }
usage-suggestion = şunu mu demek istediniz: { $name }?
expect-one-of = { $names } değerlerinden biri
expect-seconds = 10 ya da 0,5 gibi saniye cinsinden bir süre
expect-port = 0 ile 65535 arasında bir kapı numarası

## Help

heading-usage = Kullanım
heading-commands = Komutlar
heading-arguments = Girdiler
heading-options = Seçenekler
heading-puzzles = Hangi bulmacalar
heading-rules = Oyunun kuralları
heading-class = Sınıf için
heading-pages = Sayfalar
heading-contests = Yarışmalar ve kitaplar
heading-reading = Dosya okuma
heading-shared = Her komutta geçen seçenekler
heading-examples = Örnekler
placeholder-command = KOMUT

help = Lambada, Sudoku ve Nim oyunlarını çözer, kanıtlar ve anlatır
help-examples =
    hamle lambada solve --size 9x9 --target on
    hamle sudoku solve bulmacalar.txt
    hamle nim analyze 3 5 7
help-help = Bu yardımı gösterir
help-version = Sürümü gösterir
help-output = Sonucu bu dosyaya yazar; dosya ya tümüyle yenilenir ya da olduğu gibi kalır
help-json = Her kayıt için bir JSON nesnesi yazar
help-lang = İletilerin dili (varsayılan: sistemin dili)
help-seed = Rastgele seçimleri tekrarlanabilir kılar (varsayılan: her seferinde farklı)
help-threads = İş parçacığı sayısı (varsayılan: bütün çekirdekler)
help-time-limit = Bu kadar saniye sonra durur ve 3 koduyla çıkar

help-course = Üç oyunu da öğreten bir dönemlik kurs: ünitelerini listeler
help-course-examples =
    hamle course
    hamle course learn 1
    hamle sheet course --unit 1 --pupils 30 -o hafta1.pdf
help-course-unit = Yalnız bu ünite, hedefi ve dersleriyle; numarası, kimliği ya da başlığı verilir
help-course-learn = Üniteleri satır satır işler: önce dersler, sonra alıştırmalar
help-course-learn-units = Numarası, kimliği ya da başlığı (varsayılan: ilkinden başlayarak hepsi)
help-course-cells = { help-sudoku-cells }

help-lambada = En az hamleyle lambaları yakma ya da söndürme oyunu
help-lambada-target = Lambaların son durumu: on yanık, off sönük (varsayılan: dosyadaki hedef, yoksa off)
help-lambada-size = Bütün lambaları değişmesi gereken, bu boyutta bir tahta kullanır
help-lambada-play = Terminalde oynatır
help-lambada-play-file = Oynanacak tahta (varsayılan: rastgele)
help-lambada-play-size = En ve boy (varsayılan: 5x5)
help-lambada-presses = En kısa çözüm tam K basış sürer
help-lambada-learn = Elle çözmeyi öğreten kısa dersler
help-lambada-learn-lessons = press, order, chase, table, quiet, large ya da unsolvable (varsayılan: bu sırayla hepsi)
help-lambada-solve = En kısa çözümü bulur ya da çözüm olmadığını kanıtlar
help-lambada-solve-files = .gir dosyaları, metin çizimleri ya da PBM resimleri; - standart girdidir. Verilmezse lambada.gir okunur, lambada.cik yazılır
help-lambada-solve-any = Herhangi bir çözümle yetinir; her boyutta hızlıdır
help-lambada-solve-examples =
    hamle lambada solve
    hamle lambada solve tahta.gir --json
    hamle lambada solve --size 19x19 --target on
help-lambada-format = list (.gir ya da .cik), grid, pbm ya da svg (varsayılan: -o dosyasının uzantısı, .txt için grid; yoksa list)
help-lambada-explain = Işık kovalamayı ve neden daha kısa çözüm ya da hiç çözüm olmadığını gösterir
help-lambada-explain-files = .gir dosyaları, metin çizimleri ya da PBM resimleri (varsayılan: standart girdi)
help-lambada-judge = Cevapları en kısa çözüme göre puanlar ve sıralar
help-lambada-judge-paths = Tahta, ardından cevaplar ya da cevap klasörleri. Ya da tahtaların klasörü, ardından her yarışmacı için bir alt klasör içeren klasör
help-lambada-judge-size = Her tahta bu boyutta olmalı
help-lambada-judge-csv = Sıralamayı CSV olarak yazar (-o dosyası .csv ile bitiyorsa varsayılan)
help-lambada-judge-feedback = Bu klasöre her yarışmacı için, her puanın nedenini açıklayan bir dosya yazar
help-lambada-judge-protocol = testlib, kattis ya da cms denetleyicisi gibi çalışır ve o sistemin girdilerini alır
help-lambada-judge-examples =
    hamle lambada judge lambada.gir lambada.cik
    hamle lambada judge lambada.gir cevaplar/ -o siralama.csv
    hamle lambada judge --protocol testlib girdi yarismaci juri
help-lambada-generate = Rastgele bir tahta üretir
help-lambada-generate-size = En ve boy (varsayılan: 9x9) ya da 9,11x23,19 gibi bir liste
help-lambada-generate-target = Bütün lambaların geleceği durum (varsayılan: off); on,off ikisini sırayla kullanır
help-lambada-generate-presses = En kısa çözüm tam K basıştır; 5..30 gibi bir aralıkta giderek artar
help-lambada-generate-unsolvable = Tahtanın çözümü olmaz
help-lambada-generate-count = Birbirinden farklı N tahta üretir; -o KLASÖR verilirse her biri orada ayrı bir dosya olur
help-lambada-generate-examples =
    hamle lambada generate --size 5x5 --presses 6 --seed 1 -o tahta.svg
help-lambada-package = Yüklenmeye hazır bir yarışma sorusu yazar
help-lambada-package-folder = Yeni ya da boş bir klasör; Kattis için adı küçük harf ve rakamlardan oluşmalı
help-lambada-package-pass-fail = Uzun cevaplara puan vermek yerine yalnızca en kısa cevapları kabul eder

help-sudoku = 4×4'ten 16×16'ya kadar Sudoku
help-sudoku-inputs = Yaygın biçimlerden birindeki dosyalar ya da bulmacanın kendisi (varsayılan: standart girdi)
help-sudoku-size = Bulmacaların boyutu: 4, 6, 9, 12 ya da 16 (varsayılan: kare sayısına göre)
help-sudoku-pick = Birden çok bulmaca içeren satırlarda ve resimlerde kaçıncısının okunacağı
help-sudoku-with-solutions = Bulmacanın ardından gelen çözümünü atlar
help-sudoku-diagonals = Dosyada yazmasa da iki uzun köşegende her rakam bir kez bulunur
help-classic = Dosyada kural olabilecek başka ne varsa yok sayar
help-from = Tahmine yer kalmaması için girdinin biçimi: { $choices }
help-sudoku-hex = 16×16 bulmacaların rakamları 0–F arasındadır
help-sudoku-play = Terminalde oynatır
help-sudoku-play-file = Oynanacak bulmaca ya da konum (varsayılan: yeni, kolay bir bulmaca)
help-sudoku-solve = Her bulmacanın çözümünü ya da none (çözümsüz), multiple (çok çözümlü), invalid (okunamadı) yazar
help-sudoku-solve-first = Tek çözüm olduğunu kanıtlamadan bir çözüm yazar
help-sudoku-solve-examples =
    hamle sudoku solve bulmacalar.txt -o cozumler.txt
    hamle sudoku solve .2.....43.....4.
help-sudoku-count = Her bulmacanın kaç çözümü olduğunu yazar
help-sudoku-count-limit = Saymayı bu sayıda bırakır (varsayılan: 10000)
help-sudoku-cells = Karelerin adlandırılışı (varsayılan: Türkçede b4, İngilizcede r4c2)
help-draw = Çıktı terminal olmasa da çizimleri gösterir; -o DOSYA.svg bunları SVG olarak çizer
help-sudoku-hint = Aşama aşama bir sonraki rakama götürür ya da bir yanlışı gösterir
help-sudoku-hint-depth = 1 bakılacak yer (varsayılan), 2 teknik, 3 akıl yürütme, 4 sonuç
help-sudoku-hint-cell = Bu karenin rakamına götürür; örneğin b4 ya da r4c2
help-sudoku-hint-examples =
    hamle sudoku hint oyun.sdx
    hamle sudoku hint oyun.sdx --depth 4 -o ipucu.svg
help-sudoku-explain = Çözüme giden her adımı anlatır
help-sudoku-explain-techniques = Yalnızca bu teknikleri kullanır; yetmezlerse 1 koduyla çıkar
help-sudoku-explain-all = Kolay adımların da gerekçesini yazar
help-sudoku-explain-short = Kolay adımların dışında az adımı olan bir yol bulur
help-sudoku-steps = Bir konumda atılabilecek adımları listeler
help-sudoku-steps-technique = Yalnızca kimliği ya da adı verilen tekniğin adımları
help-sudoku-techniques = Teknikleri, birer çözümlü örnekle öğretir
help-sudoku-techniques-techniques = Yalnız bunlar, kimliği ya da adıyla; rules ya da bir çeşit de olur (varsayılan: öğretim sırasıyla bütün teknikler)
help-sudoku-techniques-list = Yalnızca kimlikleri ve adları yazar
help-sudoku-techniques-side = Örneklerin kenarı (derste o boyda örnek varsa): 4, 6 ya da 9
help-sudoku-check = Bulmacada ya da çözüm denemesinde neyin yanlış olduğunu, hangi rakamın yanlış yazılmış olabileceğini söyler
help-sudoku-rate = Her bulmacayı Sudoku Explainer puanı, düzeyi ve en zor tekniğiyle yazar
help-sudoku-canonical = Her 9×9'un en küçük denk biçimini yazar; bunu yalnızca denk bulmacalar paylaşır
help-sudoku-shuffle = Her bulmacanın rastgele denklerini yazar
help-sudoku-copies = Her birinden kaç tane (varsayılan: 1)
help-sudoku-keep = Bir CSV ya da JSON Lines dosyasının satırlarını, sonuçları ekleyerek yazar
help-sudoku-generate = Tek çözümlü bulmacalar üretir (varsayılan: gereksiz rakamı olmayan 9×9)
help-sudoku-generate-count = Bulmaca sayısı; hepsi birbirinden farklıdır (varsayılan: 1)
help-side = Bulmacanın boyutu: 4, 6, 9 (varsayılan), 12 ya da 16
help-level = kolay, orta, zor, uzman ya da çok-zor
help-rating = Sudoku Explainer puanı ya da aralığı, örneğin 4.2, 3..4.4 ya da 8..
help-technique = Bulmacalar bu tekniği gerektirir, daha zorunu gerektirmez
help-shuffled = Böyle tek bir bulmacanın rakamlarını, satırlarını ve sütunlarını karıştırır; seyrek bulmacalarda bile hızlıdır
help-variant = bölgesel, köşegen, tek-çift, ardışık, toplamlı ya da klasik; + kuralları birleştirir, liste ise bir kâğıtta türleri karıştırır
help-clues = Verilen rakam sayısı ya da aralığı, örneğin 28 ya da 24..30
help-symmetry = Verilenlerin simetrisi: rotate180 (tür yazılmazsa), rotate90, mirror, flip, diagonal, antidiagonal ya da full
help-sudoku-generate-practice = Başlangıç yerine, tekniğin sırasının geldiği konumu yazar
help-sudoku-generate-examples =
    hamle sudoku generate --count 30 --level kolay --symmetry
    hamle sudoku generate --variant toplamlı --size 6
    hamle sudoku generate --technique x-wing --practice
help-sudoku-scan = Bir fotoğraftaki ya da ekran görüntüsündeki tabloları, oyuncunun yazdıklarıyla birlikte okur
help-sudoku-scan-pictures = JPEG, PNG ya da WebP dosyaları (varsayılan: standart girdi)
help-sudoku-scan-corners = Bulunamayan tablonun yeri: dört köşesinin piksel olarak x ve y değerleri
help-sudoku-scan-examples =
    hamle sudoku scan foto.jpg
    hamle sudoku hint foto.jpg
help-sudoku-draw = Bülten ya da sunum için tek bir bulmacayı SVG ya da PDF olarak çizer
help-sudoku-draw-solution = Çözümü de yazar
help-sudoku-draw-examples =
    hamle sudoku draw bulmaca.txt -o bulmaca.svg
help-sudoku-convert = Bulmacaları başka bir biçimde yazar
help-sudoku-convert-to = Şunlardan biri: { $choices }

help-nim = 21 oyunu ve Nim
help-nim-heaps = Her yığındaki taş sayısı (varsayılan: 21 oyunu)
help-nim-limit = Bir hamlede en çok K taş alınır (varsayılan: sınırsız)
help-nim-misere = Son taşı alan kaybeder
help-nim-analyze = Kimin, hangi hamlelerle ve neden kazandığını söyler
help-nim-analyze-arguments = Her yığındaki taş sayısı ya da konum dosyaları; - standart girdidir (varsayılan: 21 oyunu)
help-nim-analyze-examples =
    hamle nim analyze
    hamle nim analyze 3 5 7
    hamle nim analyze 30 --limit 4 --misere
    hamle nim analyze konumlar.csv --json
help-nim-takes = Bir hamlede bu miktarlardan biri alınır, örneğin 2,3,7
help-nim-play = Botla ya da arkadaşla oynatır: terminalde tam ekran, boruda satır satır
help-nim-play-heaps = Her yığındaki taş sayısı (varsayılan: kurayla)
help-nim-play-limit = Bir hamlede en çok K alınır (varsayılan: oyun türüne göre)
help-nim-play-mode = 21 (varsayılan), count (sayma), limit (sınırlı) ya da heaps (çok yığınlı)
help-nim-play-bot = kolay, orta (varsayılan) ya da zor
help-nim-play-two-players = İki kişi sırayla oynar
help-nim-play-target = Bu sayıya kadar sayılır
help-nim-play-examples =
    hamle nim play --mode heaps --bot zor
    hamle nim play --target 30 --misere --two-players
help-nim-learn = Hamlesi sizden istenen kısa dersler
help-nim-learn-lessons = count-back, counting, multiples, misere ya da heaps (varsayılan: bu sırayla hepsi)
help-nim-review = Bir oyunda kazancı elden kaçıran hamleleri gösterir
help-nim-review-moves = İki oyuncunun hamleleri, sırayla
help-nim-review-examples =
    hamle nim review 3 5 7 --moves 1:1,2:3,3:2
help-nim-table = Kazanan ve kaybeden yığınları, Grundy değerlerini ve periyodu listeler
help-nim-table-up-to = En büyük yığın (varsayılan: 39)
help-nim-table-limit = Bir hamlede en çok K taş alınır (varsayılan: 3)
help-new = Kayıtlı oyunu sürdürmek yerine yenisini başlatır

help-sheet = Cevap anahtarlı çalışma kâğıtları, yarışma kitapçıkları, turnuvalar ve kitaplar; PDF ya da SVG olarak
help-sheet-examples =
    hamle sheet course --unit 1 --pupils 30 -o hafta1.pdf
    hamle sheet sudoku --technique gizli-ikili --lesson --pupils sinif.csv -o sinif.pdf --marks puanlar.xlsx
    hamle sheet nim --layout turnuva --pupils 30 -o turnuva.pdf --key cevaplar.pdf
    hamle sheet sudoku --layout yarışma --size 6,9 --variant klasik,bölgesel --minutes 40 -o yarisma.pdf
    hamle sheet sudoku --layout kitap --title Bulmacalarım -o kitap.pdf
help-sheet-layout = Çalışma kâğıdı (varsayılan), yarışma kitapçığı ya da kitap
help-sheet-pupils = Kâğıt sayısı (varsayılan: 1) ya da sınıf listesi: metin, CSV ya da Excel dosyası
help-sheet-fair = Bütün öğrencilere denk iş verir; sınıf listesiyle kendiliğinden açılır
help-sheet-same = Bütün öğrencilere aynı bulmacaları verir
help-sheet-minutes = Yarışmanın dakika olarak süresi
help-sheet-points = Yarışmada her sorunun puanı ya da hepsi için tek puan (varsayılan: zorluğa göre)
help-sheet-instructions = Yarışma kapağına yazılacak yönergeniz
help-sheet-author = Kitabın kapak sayfasındaki yazar adı
help-sheet-preface = Kitabın önsözü; her satır bir paragraf olur
help-sheet-nim-system = Nim turnuvasında eşleşme düzeni (varsayılan: groups)
help-sheet-count = Her kâğıttaki bulmaca sayısı (varsayılan: bir sayfa, dosyadan eşit pay, kitapta 200); 0 yalnızca dersi basar
help-sheet-per-page = Bir sayfadaki bulmaca sayısı (varsayılan: boyutlarına göre)
help-sheet-title = Her sayfanın başlığı
help-sheet-paper = Sayfa boyutu (varsayılan: a4, kitapta a5)
help-sheet-key = Cevap anahtarını kâğıtların ardına değil, bu dosyaya yazar
help-sheet-marks = Bu kâğıtların puanlarının girileceği çalışma kitabını yazar
help-sheet-course = Kursun bir ünitesi: dersleri, alıştırmaları ve hedefiyle zor adımlarını gösteren cevap anahtarı
help-sheet-course-unit = Ünitenin numarası, kimliği ya da başlığı; “hamle course” hepsini listeler
help-sheet-sudoku = Düzeye ya da tekniğe göre ya da dosyalardan Sudoku
help-sheet-sudoku-files = Basılacak bulmacalar (varsayılan: kolaydan zora yeni bulmacalar)
help-sheet-sudoku-lesson = Her kâğıdın başına tekniğin dersini, teknik yoksa kuralların dersini koyar
help-sheet-sudoku-practice = Yalnızca tekniğin adımını, hemen uygulanacağı konumlarda sorar
help-sheet-sudoku-side = Bulmacanın boyutu: 4, 6, 9 (varsayılan), 12, 16 ya da 6,9 gibi bir liste
help-sheet-sudoku-level = { help-level }; kolay,zor gibi bir liste de olabilir
help-sheet-sudoku-technique = Bu tekniği gerektiren bulmacalar; pointing,naked-pair gibi bir liste de olur
help-sheet-lesson = Her kâğıdın başına, sorularının gerektirdiği dersleri koyar
help-sheet-lambada-topic = Başa şu dersleri koyar: press, order, chase, table, quiet, large, unsolvable
help-sheet-nim-topic = Başa şu dersleri koyar: count-back, counting, multiples, misere, heaps
help-sheet-cells = { help-sudoku-cells }
help-sheet-lambada = Belirli sayıda basışla çözülecek tahtalar
help-sheet-lambada-files = Basılacak tahtalar (varsayılan: 3 ile 6 basışlık yeni tahtalar)
help-sheet-lambada-size = En ve boy (varsayılan: 5x5) ya da 3,4,5 gibi bir liste
help-sheet-lambada-target = { help-lambada-generate-target }
help-sheet-lambada-presses = En az basış sayısı ya da her kâğıtta artacağı aralık; örneğin 2..6
help-sheet-lambada-unsolvable = Tahtaların çözülüp çözülemeyeceğini sorar; --fair ile yarısı çözülür
help-sheet-nim = Kimin nasıl kazanacağını soran konumlar ya da bir turnuva
help-sheet-nim-files = 3-5-7 gibi konumlar ya da her satırında bir konum olan dosyalar (varsayılan: kurayla)
help-sheet-nim-mode = 21, count, limit ya da heaps (varsayılan: karışık)
help-sheet-nim-limit = { help-nim-play-limit }
help-sheet-nim-takes = { help-nim-takes }
help-sheet-nim-misere = { help-nim-misere }

help-serve = Web uygulamasını, HTTP arayüzünü ve puanlı oyunu çalıştırır
help-serve-host = Dinlenecek adres; 0.0.0.0 ile bütün sınıf bağlanabilir (varsayılan: 127.0.0.1)
help-serve-port = Dinlenecek kapı; 0 boş olan birini seçer (varsayılan: 8021)
help-serve-open = Web uygulamasını tarayıcıda açar
help-serve-behind-proxy = X-Forwarded-For ve X-Forwarded-Host başlıklarına güvenir
help-database = SQLite dosyası ya da PostgreSQL adresi; HAMLE_DATABASE ile de verilebilir (varsayılan: veri klasöründe hamle.db)
help-admin = Puanlı oyunun veri tabanına bakım yapar; sunucu açıkken de çalışır
help-admin-reset-password = Hesaba yeni bir parola verir, onu yazar ve hesabın oturumlarını kapatır
help-admin-reset-password-name = Hesabın adı
help-admin-backup = SQLite veri tabanını kopyalar
help-admin-backup-file = Yeni bir dosya
help-completions = Bir kabuk için tamamlama betiğini yazar
help-completions-shell = bash, elvish, fish, powershell ya da zsh
help-man = Kılavuz sayfasını yazar

## Play

lines-help = İpucu için h, geri almak için u, çıkmak için q yaz.
lesson-help = İpucu için h, geri almak için u, sayfayı geçmek için s, çıkmak için q yaz.
unit-title = { $number }. ünite · { $title }
unit-exercises = Alıştırmalar
exercise-sudoku = Bu bulmacanın kalanını doldur.
exercise-done = Hepsi doğru. Aferin!
prompt-next-page = Devam etmek için Enter'a bas.
prompt-digit = Karenin adını (örneğin { $cell }), bir boşluk ve rakamını yaz:
prompt-notes = { $cell } karesine hangi rakamlar gelebilir?
not-an-entry = Boş bir karenin adını, bir boşluk ve tek bir rakam yaz.
notes-too-few = Oraya başka rakamlar da gelebilir. Her rakamı sırayla dene.
notes-too-many = Bunlardan biri karenin satırında, sütununda ya da bölgesinde zaten var.
no-passing = Bu oyunda pas geçilmez.
lamps-help = # yanık, . sönük lambadır. x sağa, y yukarı doğru artar.
prompt-press = Hangi düğmeye basıyorsun? x ve y'yi yaz:
prompt-solvable = Çözülür mü? Evet ya da hayır yaz; istersen bir düğme dene:
not-a-press = Tahtadaki bir düğmenin sütununu ve satırını yaz; örneğin 2 1.
think-again = Olmadı. Bir daha bak.
not-the-top-row = Kovalarken üst satıra basılmaz. Yanık bir lambanın altına bas.
fewer-presses = Hepsi söndü, ama { $most } hamlede de olur. Baştan dene.
fewer-crosses = Hepsi söndü; { $count } çarpı var. Bir sessiz desen ekleyerek { $most } çarpıya in.
wrong-top-row = Alt satırda hâlâ ışık var; demek ki üst satırda başka düğmelere basmak gerekiyor. Şimdi yanan lambaları tabloda ara.
lines-unfinished = Oyun yarıda kaldı.
nothing-to-undo = Geri alınacak hamle yok.
play-needs-terminal = bu oyun için terminal gerekir; tarayıcıda oynamak için “hamle serve” çalıştırın
play-saved = Kaydedildi. “hamle { $game } play” bu oyuna döner.
play-enlarge = Sürdürmek için pencereyi büyüt; 80×24 yeter. Çıkmak için Q.
play-more = ▼ PgDn: devamı
play-board-too-large = oynanacak tahtanın bir kenarında en çok { $most } lamba olabilir
play-unsolvable = bu tahtanın çözümü yok; nedenini “hamle lambada explain” gösterir
saved-game-newer = { $file } daha yeni bir hamle sürümüyle kaydedilmiş; programı güncelleyin ya da dosyayı kenara almak için --new ekleyin
saved-game-damaged = { $file } okunabilir bir oyun kaydı değil; dosyayı kenara almak için --new ekleyin
button-quit = Çık
button-move = Oyna
button-press = Bas
button-hint = İpucu
button-table = Tablo
button-undo = Geri
button-redo = İleri
button-restart = Baştan
button-new = Yeni
button-pencil = Not
button-fill = Tüm notlar
nim-title = { $mode ->
        [count] Sayma oyunu
        [limit] Sınırlı Nim
        [heaps] Çok yığınlı Nim
       *[other] 21 oyunu
    }
nim-opponent = { $opponent ->
        [easy] Bot: kolay
        [medium] Bot: orta
        [hard] Bot: zor
       *[friend] İki oyuncu
    }
nim-help = Enter'a basarsan { $kind ->
        [count] { LOCATIVE($amount) } durursun. ← → ile seç, sayıyı yaz
        [heap] { $amount } taş alırsın. ← → ile seç, sayıyı yaz
       *[heaps] { $heap }. yığından { $amount } taş alırsın. Oklarla seç
    } ya da iki kez tıkla.
lambada-score = Basış: { $count }   En az: { $minimum }
lambada-goal = Bütün lambaları { $target ->
        [on] yak
       *[off] söndür
    }; { $count } lamba kaldı. Bastığın lamba ile dört komşusu değişir.
lambada-scrolls = Tahtanın bir bölümü görünüyor; imleçle birlikte kayar.
lambada-help = Oklarla gezip Enter'a bas ya da tıkla. İçi dolu lambalar yanık.
lambada-perfect = Olabilecek en az basışla çözdün. Kusursuz!
lambada-solved = { $count } basışta çözdün. { $minimum } basışta da çözülebiliyor; baştan denemek için S.
lambada-pairs = Aynı düğmeye iki basış birbirini götürür. X bunları atar; geriye { $count } basış kalır.
lambada-shorten = Bir sessiz desen bu çözümü kısaltabilir. T desenleri gösterir ya da gizler.
lambada-crosses = x, tek sayıda basılmış düğmeyi gösterir. Çarpı sayısı: { $count }
sudoku-status = { $mode ->
        [notes] Not AÇIK
       *[digits] Not kapalı
    }   Boş: { $count }
sudoku-help = Oklarla gezip rakamı yaz ya da önce kareye, sonra yukarıdaki rakama tıkla. Delete siler; W bu kareye ne geleceğini sorar.
sudoku-help-notes = Şimdi rakamlar not ekler ya da siler. Rakam yazmaya dönmek için P.
sudoku-notes = { $cell } karesindeki notlar: { $notes }
sudoku-tell-more = H devamını söyler.
sudoku-make-step = H bu adımı uygular.
sudoku-solved = Çözdün, tebrikler! Yeni bulmaca için N.
sudoku-sure = Bu bulmacayı bırakıp yenisine geçmek için N'ye bir daha bas.
keep-one-file = --keep tek dosya alır, çünkü çıktısı o dosyanın tablosudur
heaps-or-files = ya bir konumun yığınlarını ya da konum dosyalarını verin; ikisi birlikte olmaz
keep-no-json = --keep, CSV dosyasının satırlarını CSV olarak verir; --json'u kaldırın ya da bir .csv dosyasına yazın
