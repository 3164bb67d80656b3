## A Sudoku from a picture

from-photo = Fotoğraftan
photo-title = Fotoğraftan Sudoku
photo-pitch = Tablonun tamamını, yazdığın rakamlarla birlikte çek. hamle rakamları okur ve kaldığın yerden ipucu verir.
take-photo = Fotoğraf çek
choose-picture = Resim seç
drop-or-paste = Buraya bir resim sürükleyebilir ya da ekran görüntüsü yapıştırabilirsin.
photo-is-sent = Resim bu sayfanın sunucusuna gönderilir; sunucu onu okur, ama saklamaz.
photo-stays = Resim bu cihazda okunur. Hiçbir yere gönderilmez ve kaydedilmez.
photo-type-instead = Bulmacayı elle gir
photo-reading = Resim okunuyor…
photo-gone = Resimler kaydedilmediği için bu resim artık yok. Yeniden çek ya da seç.
photo-none-pasted = Yapıştırdığın şey bir resim değil.
photo-heic = Bu tarayıcı HEIC resimlerini açamıyor. Resmi JPEG olarak kaydet ya da ekran görüntüsünü al.
photo-damaged = Bu dosya resim olarak açılamıyor; bozuk olabilir. JPEG, PNG ve WebP dosyaları açılır.

## Its reading

photo-review = Okunanı kontrol et
photo-review-help = Küçük rakamlar hamle'nin okuduklarıdır. Birini düzeltmek için karesini seç; sonra bir rakama ya da “Boş”, “Basılı”, “Benim” düğmelerinden birine bas. Klavyede boşluk tuşu “Basılı” ile “Benim” arasında geçiş yapar, Enter ilerletir.
photo-grid = Tablo { $number } / { $count }
photo-printed = Basılı
photo-mine = Benim
photo-doubtful = Şüpheli
cell-doubtful = şüpheli
photo-cell-empty = { $cell }: boş.
photo-cell-printed = { $cell }: basılı { $digit }.
photo-cell-mine = { $cell }: senin yazdığın { $digit }.
photo-marked = “?” işaretli { $count } kare kaldı.
photo-none-marked = Yanlış okunan varsa karesini seç.
photo-marked-first = Önce “?” işaretli karelere bak.
photo-confirm = Doğru
photo-next-marked = Sıradaki “?”
photo-get-hint = İpucu al
photo-draw-rules = Kuralları çiz
photo-has-rules = Kafes ya da başka kural ekle
photo-rules-help = Kuralları kâğıdından aktar, sonra “Denetle, oyna” düğmesine bas.
photo-blurred = Resim bulanık. Daha net bir resimde bakılacak kare azalır.
photo-cut-off = Tablonun bir kısmı resmin dışında kalmış. O kareleri doldur ya da yeniden çek.
photo-marks = Klasik Sudoku'ya benzemiyor: kafesleri ya da işaretleri var. Yalnızca rakamlar okundu.
photo-regions = Klasik Sudoku'ya benzemiyor: bölgeleri düzensiz. Yalnızca rakamlar okundu.
photo-no-solution = Okunan basılı rakamlarla çözüm yok. Biri yanlış okunmuş ya da senin yazdığın bir rakam olabilir.
photo-several-solutions = Okunan basılı rakamlarla birden çok çözüm var. Biri eksik olabilir ya da bulmacanın başka kuralları vardır.

## Its corners

photo-corners = Köşeleri yerleştir
photo-move-corners = Köşeleri düzelt
photo-corners-help = Her halkayı tablonun bir köşesine sürükle ya da köşeye dokun. Halkalar ok tuşlarıyla da kayar; Shift ile daha hızlı.
photo-read-again = Yeniden oku
your-picture = Resmin
corner-at = { $number }. köşe: soldan %{ $across }, üstten %{ $down }
photo-missed-no-grid = Tablo bulunamadı. Resimde tablo varsa halkaları köşelerine koy.
photo-missed-blurred = Resim çok bulanık. Daha netini çek ya da halkaları tablonun köşelerine koy.
photo-missed-no-grid-there = Bu köşelerin arasında 4×4, 6×6 ya da 9×9 bir tablo bulunamadı.
