## The frame

skip = Sayfaya geç
menu = Menü
dark-theme = Koyu tema
home = Ana sayfa
sudoku = Sudoku
lambada = Lambada
nim = Nim
online = Çevrim içi
sheets = Çalışma kâğıtları
away = Sunucuya ulaşılamıyor. Bağlantı gelince bu ileti kapanır.
no-answer = Zamanında yanıt gelmedi. Bağlantını kontrol edip yeniden dene.
intercepted = hamle yerine başka bir sayfa yanıt verdi; bu, ağın giriş sayfası olabilir. Ağa giriş yapıp yeniden dene.
too-long = İşlem çok uzun sürdüğü için durduruldu. Yeniden dene ya da daha azını iste.
unsaved = Kaydedilemiyor: depo dolu ya da kapalı. Sayfayı kapatma ya da dosyaya kaydet:
close-notice = Bu iletiyi kapat
whole-number = { $min } ile { $max } arasında bir tam sayı yaz.
trouble = Bir sorun çıktı
retry = Yeniden dene
no-such-page = Böyle bir sayfa yok.
bad-link = Bu bağlantı eksik ya da bozuk.
on-line = { $line }. satır: { $detail }
link-copied = Bağlantı kopyalandı.
copy-this = Bu bağlantıyı kopyala:
code-copied = Kod kopyalandı. Alan kişi, kodu kendi hamle'sinin ana sayfasına yapıştırarak açar.
copy-this-code = Bu kodu kopyala. Alan kişi, kodu kendi hamle'sinin ana sayfasına yapıştırarak açar:
open-shared = Paylaşılan bulmacayı aç
link-or-code = Bağlantı ya da kod
open = Aç
not-a-code = Burada hamle bağlantısı ya da kodu yok. Kod #/ ile başlar.
working = Çalışıyor…
seconds = { $seconds } sn
cancel = Vazgeç
cancelled = Vazgeçildi.
needs-server = Çevrim içi oyun için bir hamle sunucusu gerekir; bu kopya sunucusuz çalışıyor.
play-a-bot = Bota karşı oyna

## Home

tagline = Önce düşün, sonra oyna
promise = Üç akıl oyunu ve cevabı söylemek yerine yol gösteren, nedenini anlatan bir öğretmen.
play = Oyna
learn = Öğren
stuck = Takıldım
sudoku-pitch = 4×4'ten 16×16'ya. İpuçları küçük adımlarla bir rakama götürür; gazetedeki bulmacan için de.
lambada-pitch = Her basış bir lambayı ve komşularını değiştirir. En az basışı yakalayabilir misin?
nim-long = 21 oyunu ve Nim
nim-pitch = Sırayla taş alınır. Kuralını öğrenince zor bot bile seni durduramaz.
online-long = Çevrim içi Nim
online-pitch = Gerçek rakiplerle puanlı oyna; bütün oyun için altmış saniyen var.
sheets-pitch = Her öğrenciye ayrı bir kâğıt, bir yarışma ya da bir kitap; cevaplarıyla, basılmaya hazır.
make-sheets = Kâğıt hazırla

## Every game

hint = İpucu
close-hint = İpucunu kapat
tell-more = Devamını söyle
undo = Geri al
redo = Yinele
restart = Baştan başla
clear = Temizle
next = Sonraki
previous = Önceki
skip-page = Bu sayfayı atla
size = Boyut
level = Düzey
easy = Kolay
medium = Orta
hard = Zor
expert = Uzman
extreme = Çok zor
share-puzzle = Bulmacayı paylaş
share-position = Bu konumu paylaş
restarted = Baştan başladın. “Geri al” hamlelerini geri getirir.
