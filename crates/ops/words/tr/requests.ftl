## Alanlar. Her kapı onları kendince adlandırır: “limit” ya da --limit.

missing-field = { $field } eksik
unknown-field = burada { $field } diye bir alan yok. Alanlar: { $known }
bad-value = { $value }, { $field } için uygun değil; { $expected } olmalı
bad-kind = { $value }, { $field } için uygun değil
bad-bytes = { $field } okunamıyor: { $reason }
conflict = { $field } ile { $other } birlikte kullanılamaz
needs = { $field } için { $other } de gerekir
at-most = { $field } en çok { $most } olabilir
too-much-work = bu, tek istek için çok fazla: { $field } en çok { $most } olabilir. Komut satırında böyle bir sınır yok
too-many-solutions = { $width }×{ $height } boyutundaki bir tahtanın o kadar çok çözümü var ki en kısası burada bulunamaz. Komut satırında bu sınır yok
on-line = { $line }. satır: { $text }

## İşlemler

several-puzzles = burada birden çok bulmaca var; birer birer gönder
misfit = { $field } bu bulmacaya uymuyor
count-stopped = sayım { $limit } çözümde durdu; sınırı { $field } ile yükseltebilirsiniz
other-size = { $field } ile { $file } birlikte kullanılamaz; bu tahta { $width }×{ $height }
nothing-to-take = bir hamlede en az bir taş alınmalı
review-21 = 21 oyununu değerlendirmek için { $field } 3 ekleyin
illegal-move = { $ply }. hamle ({ $chosen }) kurallara uymuyor. { $reason }
cell-outside = { $size } bir tabloda { $cell } karesi yok
cell-filled = { $cell } karesi zaten dolu ve rakamı doğru.
press-outside = bu basışlardan biri tahtanın dışında
damaged-set = bu kâğıtların kayıtlı bulmacaları bozuk
no-key = tek başına basılan dersin cevap anahtarı olmaz
no-puzzles = { $field } 0 yalnızca ders notu içindir: çalışma kâğıdına { $lesson } ekleyin ya da en az 1 isteyin
only-contest = { $field } yalnızca yarışma içindir: { $layout } için contest seçin
only-book = { $field } yalnızca kitap içindir: { $layout } için book seçin
only-tournament = { $field } yalnızca Nim turnuvası içindir: { $layout } için tournament seçin
not-in-tournament = { $field } turnuvada kullanılmaz; orada her maçın kendi kartı olur
nothing-to-mark = { $field } yalnızca bulmacalı çalışma kâğıtları ve yarışmalar içindir
one-book = kitap bir kez hazırlanır; { $field } vermeyin
empty-name = { $field } içinde en az bir öğrenci ve her öğrencinin bir adı olmalı
draw-not-unique = yalnızca tek çözümlü bir bulmaca çözümüyle çizilebilir
one-value = { $field } yalnızca çalışma kâğıtlarında liste alır
list-for-new-boards = { $field } yalnızca birkaç yeni tahta üretilirken liste ya da aralık alır
sheet-not-unique = { $file }:{ $line }: yalnızca tek çözümlü bulmacalar basılabilir
play-not-unique = yalnızca tek çözümlü bulmacalar oynanabilir
too-few-boards = { $count } tahtadan yalnızca { $made } tanesi üretildi; başka farklı tahta bulunamadı
stopped = sonuç hazır olmadan süre doldu
boards-stopped = süre doldu; { $count } tahtadan { $made } tanesi üretildi
format-lacks-rules = { $format } biçimi bu bulmacanın kurallarını tutamaz, onlar olmadan da bu başka bir bulmaca olur; record ve fpuzzles hepsini tutar
one-variant = { $field } yalnızca çalışma kâğıtlarında liste alır; bir bulmacanın kurallarını bölgesel+köşegen gibi + ile birleştirin
format-lacks-size = { $format } biçimi yalnızca 9×9 bulmaca tutar, bu bulmaca ise { $size }
format-drops-progress = { $format } biçimi yalnızca verilenleri tutar; hodoku ve opensudoku, yazılan rakamları ve notları da saklar
too-large-for-svg = SVG en çok { $most } kare tutar; bunun yerine .pbm resmi yazdırın
setup-no-move = bu ayarlarla kimse hamle yapamaz
setup-too-large = bu konum botlar ve ipuçları için çok büyük; daha küçük yığınlar seçin
setup-count = sayma oyunu tek hedef ve bir sınırla oynanır; birkaç yığın ya da miktar listesi olmaz
not-a-move = Bunu bir hamle olarak okuyamadım.

## Beklenen değerler

expect-one-of = { $names } değerlerinden biri
expect-language = tr ya da en
expect-number = 0 ile 10^19 arasında bir tam sayı
expect-positive = 1 ile 10^19 arasında bir tam sayı
expect-sudoku-size = 4, 6, 9, 12 ya da 16
expect-board-size = 9x8 gibi, 1 ile 20000 arasında bir en ve boy
expect-technique = “hamle sudoku techniques --list” listesindeki tekniklerden biri
expect-unit = bir ünitenin numarası; “hamle course” hepsini listeler
expect-variant = bölgesel, köşegen, tek-çift, ardışık, toplamlı ya da klasik; birkaçı + ile birleştirilebilir
expect-level = kolay, orta, zor, uzman ya da çok-zor
expect-ratings = bir zorluk puanı ya da küçük ucu başta bir aralık, örneğin 4.2, 3..4.4 ya da 8..
expect-takes = virgülle ayrılmış, en az 1 olan miktarlar, örneğin 2,3,7
expect-move = yığın ve taş sayısı, örneğin 2:3
expect-bot = kolay, orta ya da zor
expect-per-page = 1, 2, 4 ya da 6
expect-paper = a4, letter, a5 ya da 6x9
expect-clues = bir sayı ya da küçük ucu başta bir aralık, örneğin 28 ya da 24..30
expect-presses = bir tam sayı ya da önce küçüğü yazılmış bir aralık; örneğin 4 ya da 2..6
expect-depth = 1, 2, 3 ya da 4
expect-cells = r4c2 ya da b4
expect-cell = r4c2 ya da b4 gibi bir kare
expect-target = on (yanık) ya da off (sönük)
expect-corners = dört köşenin her biri için x ve y, örneğin 20,30,410,25,420,400,15,410
expect-grid = bir bulmacanın kareleri, tek satırda
only-nine = yalnızca 9×9 bulmacaların kanonik biçimi vardır; bu ise { $side }×{ $side }
only-classic = yalnızca klasik bir bulmacanın verilen rakamları yeniden dizilebilir; bunun başka kuralları ya da ipuçları var

## Resimdeki bir tablo neden doğrudan okunamadı

scan-cells = Bazı kareler kesin olarak okunamadı.
scan-blurred = Resim okunamayacak kadar bulanık. Daha iyi bir ışıkta, kamerayı oynatmadan yeniden çekin.
scan-cut-off = Tablonun bir bölümü resmin dışında kalmış.
scan-marks = Tabloda kafesler, çizgiler ya da başka işaretler var gibi; resimden yalnızca klasik Sudoku okunur.
scan-regions = Tablonun kendine özgü bölgeleri var gibi; resimden yalnızca klasik Sudoku okunur.
scan-no-solution = Basılı rakamların, okundukları biçimiyle çözümü yok.
scan-several-solutions = Basılı rakamların, okundukları biçimiyle birden çok çözümü var. Biri gözden kaçmış ya da bulmacanın ek bir kuralı olabilir.
scan-no-grid = 4×4, 6×6 ya da 9×9 bir Sudoku bulunamadı. Resmi üstten, tablonun tamamı görünecek biçimde çekin.
scan-check = { $why } Şuraya bakın: { $cells }.
