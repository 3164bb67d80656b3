# One message for each cause that a reader reports, with its fields as variables.

not-text = bu bir metin değil; metin dosyası ya da xlsx çalışma kitabı bekleniyordu (Sudoku için JPEG, PNG ya da WebP resmi de olur)
line-too-long = satır, { $most } baytlık sınırı aşıyor
too-deep = iç içe geçme, { $most } düzeylik sınırı aşıyor
workbook-too-large = çalışma kitabı açılınca { $most_megabytes } MB sınırını aşıyor; CSV olarak kaydedin
broken-workbook = bu dosya xlsx çalışma kitabı olarak okunamıyor; xlsx ya da CSV olarak kaydedin
broken-xml = XML burada bozuk ya da yarım kalmış
foreign-xml = OpenSudoku dosyası bekleniyordu, ama bu XML <{ $root }> ile başlıyor
unclosed = burada başlayan liste ya da nesne bozuk ya da yarım kalmış; bir ayraç ya da tırnak eksik olabilir
nothing-found = bu girdide bulmaca bulunamadı
formula-without-value = bu satırda değeri kaydedilmemiş bir formül var ve böyle hücreler boş okunuyor; çalışma kitabını bir hesap tablosu programında açıp yeniden kaydedin
columns-skipped = { $most }. sütundan sonraki hücreler okunmuyor
not-rows = yalnızca her birinde tam bir bulmaca olan CSV ve JSON Lines satırları korunabilir; dosyayı bunlardan biri olarak kaydedin
row-too-wide = bu satırda tablonun sütunlarından çok alan var; sonuçları daha sağda kalıyor
quote-not-closed = bu satırda başlayan tırnaklı alan hiç bitmiyor; satır tek başına okundu
line-skipped = bu satır başlık ya da çizgi sayıldı ve okunmadı
other-game = bu kayıt başka bir oyuna ait ya da yarım kalmış
other-format = bu, --from ile belirtilen “{ $format }” biçiminde değil

## Sudoku

cell-count = { $found } kare var, { $expected } olmalı
row-length = bu satırda { $found } kare var, { $expected } olmalı
row-count = burada başlayan tabloda { $found } satır var, { $expected } olmalı
symbol = “{ $found }” yazılmış; 1 ile { $highest ->
        [12] C
        [16] G
       *[other] { $highest }
    } arasında bir rakam ya da “.” gibi bir boş kare işareti olmalı
rounded-number = hesap tablosu bu bulmacayı sayı sanıp yuvarlamış; sütunu metin olarak biçimlendirin ya da boş karelere “.” yazın
unclear-edges = boş satır ya da sütunlar yüzünden tablonun nerede başladığı belli değil; boş karelerine 0 yazın
unclear-size = bu satırlar bir tane 16×16 da olabilir, on altı tane 4×4 de; --size 16 ya da --size 4 ile belirtin
unclear-zero = buradaki 0 boş kare de olabilir, rakam da; { $side ->
        [16] rakamlar 0–F ise --hex ekleyin
       *[other] rakamlar 0'dan başlıyorsa her birine 1 ekleyin
    }, değilse bütün boş karelerde aynı işareti kullanın
variant-name = { $variant ->
        [killer] toplamlı (killer) Sudoku
        [jigsaw] bölgesel (jigsaw) Sudoku
        [diagonal] köşegenli (diagonal) Sudoku
        [hyper] hiper Sudoku (Windoku)
        [samurai] samuray Sudoku
        [odd-even] tek-çift Sudoku
        [arrow] oklu Sudoku
        [consecutive] ardışık Sudoku
       *[other] { $variant } Sudoku
    }
variant = bu bir { variant-name }; { $variant ->
        [killer] ama kafesleri hamle'nin okuduğu bir biçimde verilmemiş
        [jigsaw] ama bölgeleri hamle'nin okuduğu bir biçimde verilmemiş
        [odd-even] ama işaretleri hamle'nin okuduğu bir biçimde verilmemiş
        [consecutive] ama çubukları hamle'nin okuduğu bir biçimde verilmemiş
        [diagonal] ama iki köşegenin de sayıldığı yazılmamış; sayılıyorsa --diagonals ekleyin
       *[other] hamle'de bu kural yok
    }
variant-title = yanındaki yazıya göre bu bir { variant-name }; { $variant ->
        [diagonal] öyleyse --diagonals,
       *[other] hamle onu kuralı olmadan çözmez;
    } bulmaca klasikse --classic ekleyin
box-shape = { $rows } satır, { $columns } sütunluk bölgeler desteklenmiyor; 2×2, 2×3, 3×3, 3×4 ya da 4×4 olmalı
solo-seed = bu, bulmacanın kendisi değil, Solo'nun rastgele tohumu; Game > Specific altındaki kimliği kopyalayın
candidate = “{ $found }” yazılmış; ihtimal, 537 gibi rakam, satır ve sütun olarak yazılmalı
no-such-field = --pick { $wanted }. bulmacayı istiyor, ama bu satırda o kadar bulmaca yok
several-puzzles = bu satırda birden çok bulmaca var, yalnızca ilki okunuyor; --pick ile seçebilirsiniz
solution-as-puzzle = bu, önceki bulmacanın çözümüne benziyor, ama ayrı bir bulmaca olarak okunuyor; çözümleri atlamak için --with-solutions ekleyin
puzzle-in-comment = bu yorum satırındaki bulmaca okunmuyor
section-skipped = yalnızca [Puzzle] bölümü okunur; bu bölüm atlanıyor
unsupported-size = bu, { $side }×{ $side } bir Sudoku'ya benziyor; hamle 4×4, 6×6, 9×9, 12×12 ve 16×16 oynar
no-puzzle-in-record = diğer kayıtlarda bulmaca var, ama bu kayıtta okunabilen bir bulmaca yok
no-puzzle-in-link = bu bağlantıda hamle'nin okuduğu biçimde bir bulmaca yok
left-over = { $at }. satırdaki “{ $name }” okunmadı ve hamle onsuz tek bir çözüm bulamıyor. Bu, toplamlı Sudoku'nun kafesleri gibi bir kural olabilir; kural değilse --classic ekleyin
left-over-unneeded = “{ $name }” okunmadı; bulmacanın onsuz da tek bir çözümü var
late-field = “{ $name }” bir kural olabilir, ama o kadar çok bulmacadan sonra geliyor ki bulmacalar onsuz okundu; onu bulmacaların önüne alın ya da --classic ekleyin
told-rule = “{ $name }”, hamle'nin okumadığı bir kural bildiriyor; bulmaca klasikse --classic ekleyin
wrong-solution = bu bulmacanın yanında verilen çözüm onu çözmüyor

## Lambada

expected-size = burada tahtanın eni ve boyu olmalı, örneğin “9 9”
board-size = tahtanın eni ve boyu 1 ile { $most } arasında olmalı
expected-cell = burada bir kare olmalı, yani iki sayı: “x y”
not-a-number = “{ $found }” yazılmış; bir tam sayı olmalı
off-board = { $x } { $y } karesi tahtanın dışında; x 1 ile { $width }, y 1 ile { $height } arasında olmalı
missing-target = hedef eksik; son satırda 1 (hepsi yanık) ya da 0 (hepsi sönük) olmalı
bad-target = yalnızca “{ $found }” yazılmış; ya “x y” biçiminde bir kare ya da hedef olmalı: 1 (hepsi yanık) ya da 0 (hepsi sönük)
after-target = { $target_line }. satırdaki tek sayı hedeftir, ardından başka sayı gelemez; lamba için hem x hem y gerekir
lamp-symbol = “{ $found }” yazılmış; yanık lamba için “#”, sönük lamba için “.” olmalı
broken-image = bu PBM resmi bozuk ya da yarım kalmış
image-size = resim { $width }×{ $height } boyutunda; tahtayla aynı boyutta olmalı
lamp-twice = { $x } { $y } lambası iki kez yazılmış; yanık sayılıyor
target-assumed = dosyada hedef yok, bu yüzden bütün lambalar söndürülecek; --target ile seçebilirsiniz
title-skipped = bu satır tahtanın boyutu değil, başlık sayıldı
expected-count = burada hamle sayısı ya da -1 olmalı
count-differs = hamle sayısı { $stated } yazılmış, ama ardından { $listed } hamle geliyor
far-too-many-presses = hamle sayısı { $stated } yazılmış, ama ardından çok daha fazla hamle geliyor
unclear-lamp = buradaki “{ $found }” yanık lamba da olabilir, sönük lamba da; yanıklar için “#”, sönükler için “.” yazın
several-boards = burada ikinci bir tahta başlıyor, ama yalnızca bir tahta kullanılabilir; onu ayrı bir dosyaya koyun
size-differs = bu satırın altındaki çizim bu boyutta değil, { $width }×{ $height }
empty-cells-dark = boş hücreler sönük lamba sayıldı ve tahta { $width }×{ $height } oldu; bu yanlışsa boş hücrelere 0 yazın
gap-in-board = buradan sonraki satırlar aynı tahtanın devamı sayıldı; başka bir tahtaysa üstüne bir başlık yazın
gap-between-boards = buradan sonraki satırlar başka bir tahta sayıldı; aynı tahtanın devamıysa aradaki boşluğu silin
row-as-square = bu satır { $side }×{ $side } bir tahta olarak okundu; tek satırlık bir tahtaysa --from grid, değilse --from line ekleyin
rows-may-be-boards = buradaki her satır tahtanın bir satırı sayıldı, ama { $side }×{ $side } bir tahtanın tamamı da olabilir; öyleyse --from line, değilse --from grid ekleyin
side-by-side = bu satırlar tek bir tahta da olabilir, yan yana { $count } tahta da; tek tahtaysa --from grid ekleyin, değilse tahtaları alt alta yazın
stacked = bu sayının altındaki satırlar tek bir tahta da olabilir, { $width }×{ $height } boyutunda { $count } tahta da; tek tahtaysa --from grid, değilse --size { $width }x{ $height } ekleyin
solution-skipped = bu başlığın altındaki satırlar çözüm sayıldı ve okunmadı
lambada-left-over = “{ $name }” başka lambalar ya da başka bir kural olabilir, ama hamle onu okuyamıyor; ikisi de değilse silin
sheet-skipped = yalnızca ilk sayfa okunuyor; “{ $name }” okunmadı
broken-flip = bu, eksiksiz bir Flip oyun kimliği değil; Game > Specific altındakini kopyalayın
flip-shapes = bu Flip oyununda basışlar rastgele şekilleri değiştiriyor; hamle yalnızca artı şeklini oynar

## Nim

expected-heaps = burada bir konumun yığınları olmalı, örneğin 3 5 7
too-many-heaps = dosyadaki yığın sayısı { $most } sınırını aşıyor
count-skipped = tek başına duran bu sayı konum değil, ardından gelenlerin sayısı sayıldı; konumsa --from line ekleyin
leading-counts = her satırın ilk sayısı yığın sayısı olarak alındı; o da bir yığınsa --from line, değilse --from counted ekleyin
leading-heaps = her satırın ilk sayısı yığın olarak okundu, ama öteki yığınların sayısı da olabilir; öyleyse --from counted, değilse --from line ekleyin
leading-ids = her satırın ilk sayısı yığın olarak okundu, ama satır numarası da olabilir; öyleyse “1)” biçiminde yazın, değilse --from line ekleyin
count-as-heap = tek başına duran bu sayı tek yığınlı bir konum olarak okundu; altındakilerin sayısı da olabilir, ama hesap tutmuyor. Öyleyse dosyayı gözden geçirin, değilse --from line ekleyin
column-numbers = bu satır sütun numaraları sayıldı ve okunmadı; bir konumsa --from line ekleyin
nim-left-over = “{ $name }” başka yığınlar ya da başka bir kural olabilir, ama hamle onu okuyamıyor; ikisi de değilse silin
nim-rule = “{ $name }”, bu komuttakinden başka kurallar bildiriyor; aynı kuralları --misere, --limit ya da --takes ile verin

other-rule = bu bulmacadaki “{ $name }”, hamle'de olmayan bir kuralı gösteriyor; o olmadan bu başka bir bulmaca olur
one-diagonal = bu bulmacada yalnızca bir köşegen sayılıyor; hamle ise yalnızca ikisinin de sayıldığı bulmacaları oynar
broken-rule = “{ $key }” okunamıyor; { $key ->
        [cages] {"[{\"sum\":9,\"cells\":[\"r1c1\",\"r2c1\"]}]"} gibi bir liste
        [consecutive] {"[[\"r1c1\",\"r1c2\"]]"} gibi kare çiftleri
        [diagonals] true ya da false
        [marks] her kare için bir rakam listesi
        [difference] her nokta için iki kare
       *[grid] “size” kadar satır ve sütun
    } olmalı
rule-cells = “{ $key }” içinde { $found } kare var, bulmacada ise { $expected }
no-such-cell = “{ $found }” bu tablonun bir karesi değil; r1c2 gibi satır ve sütun olarak yazılmalı
region-size = { $cell } karesinin bölgesinde { $found } kare var; { $expected } olmalı
regions-alone = bunlar bölgesel bir Sudoku'nun bölgelerine benziyor; verilenlerin hemen ardına yazın
parity-mark = “parity” içinde { $cell } için “{ $found }” yazılmış; çift için e, tek için o ya da nokta olmalı
even-and-odd = { $cell } hem çift hem tek olarak işaretlenmiş
not-neighbours = { $one } ile { $other } arasına çubuk konmuş, ama bunlar komşu değil
cages-overlap = { $cell } iki kafeste birden ya da aynı kafeste iki kez geçiyor
cage-size = { $cell } karesinin kafesinde { $found } kare var, oysa yalnızca { $most } farklı rakam var
cage-sum = { $cell } karesinin kafesinde toplam { $sum } yazılmış, oysa bu karelerin toplamı en az { $least }, en çok { $most } olabilir
cage-without-sum = { $cell } karesinin kafesinde toplam yok; hamle yalnızca toplamı olan kafesleri oynar
broken-fpuzzles = burada tam bir f-puzzles bulmacası yok; yarım kalmış ya da hamle'nin okumadığı, SudokuPad'in kendi biçiminde olabilir
short-link = kısa bağlantının içinde bulmaca yoktur, bulmaca o sitenin sunucusundadır; içinde ?load= ya da fpuzzles geçen uzun bağlantıyı kullanın
broken-solo = bu Solo kimliğinin bölgeleri ya da kafesleri eksik ya da yarım

## Class lists

no-names = burada hiç ad yok; her satıra bir öğrenci yazın
name-column-unclear = adlar birden çok sütunda olabilir; doğru sütunların üstüne “Adı soyadı” ya da “Adı” ve “Soyadı” yazın
not-a-name = “{ $text }” başlığa ya da toplama benziyor; onun için kâğıt basılmadı
doubtful-name = “{ $text }” için de kâğıt basıldı, ama öteki adlara benzemiyor; öğrenci değilse bu satırı silin
list-in-web-page = bu dosya, adı ne olursa olsun, bir web sayfası; Excel ya da LibreOffice ile açıp xlsx ya da CSV olarak kaydedin
class-list-too-long = bir sınıf listesi en çok { $most_rows } satır ve { $most_megabytes } MB olabilir

## Sudoku resimleri

not-picture = bu bir JPEG, PNG ya da WebP resmi değil
heic = HEIC ve AVIF resimleri burada okunamıyor; JPEG olarak kaydedin ya da resmi gösterebilen bir tarayıcıyla web uygulamasında seçin
damaged-picture = resim bozuk ya da yarım kalmış; yeniden kopyalayın ya da yenisini çekin
picture-too-long = resim, { $most_megabytes } MB sınırını aşıyor
too-many-pixels = resim { $width }×{ $height } piksel, sınır ise { $most_megapixels } milyon; resmi küçültün
no-grid = resimde 4×4, 6×6 ya da 9×9 bir Sudoku bulunamadı; tablonun tamamı görünecek biçimde, üstten yeniden çekin
blurred = resim okunamayacak kadar bulanık; daha iyi bir ışıkta, kamerayı oynatmadan yeniden çekin
doubtful-picture = bu tablo kesin olarak okunamadı; “hamle sudoku scan” neyin okunduğunu ve neyin kuşkulu olduğunu gösterir
variant-picture = bu tabloda kafesler, işaretler ya da kendine özgü bölgeler var; resimden yalnızca klasik Sudoku okunur. “hamle sudoku scan” rakamlarını gösterir
no-such-grid = resimde { $wanted }. tablo yok; { $found } tablo var
