## Refusals and warnings

out-of-range = Kâğıtlarda toplam en az 1, en çok { $most } bulmaca olabilir; bir sayfaya 1, 2, 4 ya da 6 tane sığar.
too-few = { $needed } farklı bulmaca gerekiyor, ama yalnızca { $found } tane var. En çok o kadar isteyin.
too-few-for-class = { $needed } farklı bulmaca gerekiyor, ama yalnızca { $found } tane var. Herkese aynı bulmacaları verin ya da öğrenci sayısını veya kâğıt başına bulmaca sayısını azaltın.
points-misfit = { $count } bulmaca için { $listed } puan verilmiş. Her bulmaca için bir puan ya da hepsi için tek bir puan yazın.
time-ran-out = { $number }. bulmacada süre doldu.
layout-stopped = Sayfalar hazır olmadan süre doldu.
sudoku-none = { $number }. bulmacanın çözümü yok; yanlışı “hamle sudoku check” bulabilir.
sudoku-multiple = { $number }. bulmacanın birden çok çözümü var; yanlışı “hamle sudoku check” bulabilir.
board-too-large = Kâğıttaki bir tahtanın bir kenarında en çok { $most } lamba olabilir.
too-many-heaps = { $number }. konumda en az 1, en çok { $most } yığın olmalı.
nim-undecided = { $number }. konum, kazananı bulunamayacak kadar büyük.
other-set = O kayıtlı bulmacalar bu kâğıtlara değil, başka kâğıtlara ait.
only-nim = Turnuva yalnızca Nim içindir, çünkü iki oyuncu ister.
players-out-of-range = Bir turnuvada en az 2, en çok { $most } oyuncu olur.
kinds-left-out = her kâğıtta { $kinds } türden yalnızca ilk { $count } tanesi var; hepsi için { $kinds } bulmaca isteyin
sizes-left-out = her kâğıtta { $kinds } boyuttan yalnızca { $count } tanesi var; hepsi için { $kinds } bulmaca isteyin
repeats-dropped = tekrarlandığı için çıkarılan bulmaca sayısı: { $count }
left-over = kâğıtlar dolduktan sonra artan bulmaca sayısı: { $count }
left-over-at-least = kâğıtlar dolduktan sonra artan bulmaca sayısı: en az { $count }
technique-unused = bu tekniği gerektirmeyen bulmaca sayısı: { $count }
sudoku-no-practice = { $number }. bulmacada bu teknik hiç gerekmiyor; alıştırma yapılacak bir konumu yok. Onu çıkarın ya da bulmacaları baştan bastırın.
nim-repeats = böyle konumlar az olduğu için bazıları aynı kâğıtta yineleniyor; kâğıt başına daha az soru isteyin
boards-repeat = böyle tahtalar az olduğu için bazıları sınıfta birden çok kez geçiyor
all-unsolvable = bütün cevaplar “Hayır”; karışık olsun isterseniz dengeli kâğıt (--fair) isteyin
nim-large = hamleler bu kadar büyükken yalnızca { $most } taştan büyük yığınlar sormaya değer
small-print = { $page }. sayfada { $least } puntodan küçük yazı var; istek üzerine baskı yapan matbaalar bunu geri çevirebilir; daha büyük kâğıt ya da sayfa başına daha az bulmaca seçin
thick-book = kitap { $pages } sayfa; istek üzerine baskı yapan matbaalar en çok { $most } sayfa ciltler
text-cut = { $what ->
        [title] başlık
        [author] yazar adı
        [preface] önsöz
        [name] bir ad
       *[other] yönerge
    } { $most } harften sonra kesildi
letters-lacking = yazı tipinde { $letters } yok; { $what ->
        [title] başlıkta
        [author] yazar adında
        [preface] önsözde
        [name] bir adda
       *[other] yönergede
    } yerine � basıldı

## Every page

name = Adı soyadı:
date = Tarih:
sheet = Kâğıt { $number }
key = Cevap anahtarı
amount = { $pupils } × { $count } bulmaca
code = kod { $code }
puzzle = Soru
pupil = Öğrenci
answer = Cevap
or = ya da
yes = Evet
no = Hayır
rules = Kurallar
example = Örnek
example-solved = Çözümü
remember = Unutma:

## A contest

class = Sınıfı:
finished-at = Bitirme saati:
contest-facts = { $count } soru · { $points } puan · Süre: { $time }
minutes = { $count } dakika
minutes-blank = ______ dakika
points = Puanı
points-each = { $count } puan
score = Aldığı
total = Toplam
instructions = Yönerge
usual-instructions =
    Adın ve sınıfın bu sayfada yazılı olsun. Söylenmeden sayfayı çevirme.
    Soruları istediğin sırayla çözebilirsin.
    Erken bitirirsen elini kaldır; bitirdiğin saat kitapçığına yazılacak.
scoring = Puanlama
scoring-ties = Toplam puanlar eşitse önce bitiren üst sırada yer alır.
notes = Karalama alanı

## A book

book-size = Çözümleriyle { $count } bulmaca
contents = İçindekiler
preface = Önsöz
arrows = Bulmacanın üstündeki ok, çözümünün bulunduğu sayfayı gösterir.
solutions = Çözümler
solution-on = → s. { $page }
on-page = s. { $page }

## Sudoku

sudoku-rules = Boş kareleri öyle doldur ki her satırda, sütunda ve bölgede { $side ->
        [0] her rakam
        [12] 1'den 9'a kadar rakamlar ile A'dan { DATIVE($last) } kadar harfler
        [16] 1'den 9'a kadar rakamlar ile A'dan { DATIVE($last) } kadar harfler
       *[other] 1'den { DATIVE($last) } kadar rakamlar
    } birer kez bulunsun.
sudoku-marked-rows = Okla gösterilen iki satır kontrol edilecek.
sudoku-practice = Her bulmacada sıradaki adım: { $name }. { sudoku-practice-how }
sudoku-practice-mixed = Her bulmacanın üstünde sıradaki adımın adı yazıyor. { sudoku-practice-how }
sudoku-practice-how = Küçük rakamlar varsa bunlar, o kareye hâlâ gelebilecek rakamların tamamıdır. Bu adımın karelerini daire içine al. Sonra elenen küçük rakamların üstünü çiz ya da bulduğun rakamı yaz.
sudoku-marking = Kâğıtta okla gösterilen iki satır; önce üstteki.
sudoku-marking-step = Adımın sonucu: ≠ o kareden elenen rakamları, = yazılan rakamı gösterir. / ile ayrılmış cevapların her biri doğrudur.
sudoku-scoring = Okla gösterilen iki satır da doğruysa sorunun puanı alınır; değilse puan alınmaz.
sudoku-scoring-step = Adımın sonucu doğru işaretlenmişse sorunun puanı alınır; değilse puan alınmaz.
sudoku-legend = Koyu rakamlar, verilen adımdan önce bilinenlerdir. O adımda kullanılan kareler daire içindedir.
notes-rules = Okla gösterilen satırda her boş karenin bütün ihtimallerini yaz. Sonra tek ihtimali olan kareleri daire içine al.
notes-marking = Kâğıtta okla gösterilen satırdaki boş karelerin ihtimalleri.
notes-scoring = Satırdaki bütün ihtimaller doğruysa sorunun puanı alınır; değilse puan alınmaz.
notes-found = Notlardan çıkan: { $placements }.
classic = Klasik
classic-rule = Bölgeler kalın çizgiyle çevrilidir. 4×4 bulmacada 1'den 4'e, 6×6 bulmacada 1'den 6'ya kadar rakamlar kullanılır; öteki boyutlarda da böyledir.

## Lambada

lambada-suns = Güneş işaretli lambalar yanık, ötekiler sönüktür. Bastığın lamba ile üstündeki, altındaki, sağındaki ve solundaki lambalar değişir.
lambada-rules = { lambada-suns } Bastığın lambalara çarpı koy; sırası önemli değil.
lambada-rules-whether = { lambada-suns } Her tahtanın çözülüp çözülemeyeceğini bul ve cevabı işaretle.
lambada-scoring = En az basışla çözülen tahta tam puan alır. Daha çok basışla çözülen tahta, puanı × en az basış ÷ kullanılan basış kadar puan alır. Tahta çözülmemişse puan alınmaz.
lambada-scoring-whether = Doğru kutu işaretlenmişse sorunun puanı alınır; değilse puan alınmaz.
lambada-marking = En az basış sayısı ve basılacak lambalar: 42, sol alttan sayınca 4. sütun, 2. satırdır. Yıldızlı sorularda aynı kısalıkta başka cevaplar olabilir. Bir cevabı denetlemek için her lambanın kendisindeki ve komşularındaki çarpıları sayın: değişmesi gereken lambalarda bu sayı tek, ötekilerde çift olmalı.
lambada-marking-whether = Her tahtanın çözülüp çözülemeyeceği.
lambada-any-length = Bu kâğıtlarda daha uzun bir çözüm de doğrudur.
lambada-legend = Güneş işaretli lambalar yanıktır; çarpılar basılacak lambalardır. Aynı sayıda basışla yapılan başka çözümler de doğrudur.
lambada-lesson-legend = Güneşler yanık lambaları, çarpılar basışları, daireler işaretli lambaları gösterir.
lambada-table-legend = Numaralı tahta bir tablodur: her satırı, üst satırdaki bir düğmenin en altta değiştirdiği lambaları gösterir.
on-paper = Kâğıt üstünde:
lambada-on-paper = Lambalar değişmez; bu yüzden yukarıdan başlayıp satır satır sayarak kovala. Her lambanın güneşini ve kendisindeki, iki yanındaki ve üstündeki çarpıları say. Toplam tekse lamba hâlâ yanıyordur: altına çarpı koy.
lambada-pattern = { $number }. desen: { $count } basış
lambada-example = Değişmesi gereken her lambaya iki basıştan yalnızca biri ulaşır. Ötekilere ya ikisi de ulaşır ya da hiçbiri.
lambada-possible = Çözülebilir mi?
presses = { $count } basış
lambada-task = { $count } basışta hepsini { $target ->
        [on] yak
       *[off] söndür
    }.
lambada-for-points = Hepsini { $target ->
        [on] yak
       *[off] söndür
    }. En az { $count } basış.
lambada-anyhow = Hepsini söndür.
lambada-question = Hepsi { $target ->
        [on] yakılabilir
       *[off] söndürülebilir
    } mi?  ☐ Evet  ☐ Hayır
lambada-witness = Daireli tahtaların çözümü yoktur. Her basış, daire içindeki çift sayıda lambayı değiştirir; oysa dairelerde tek sayıda lambanın değişmesi gerekiyor.
lambada-topic = { $drill ->
        [chase] Işıkları kovalamak
        [small-table] 3×3 tablosu
        [table] 5×5 tablosu
        [quiet] Sessiz desenler
        [large] 9×9 tahta
        [two-presses] Çakışan iki basış
       *[three-presses] Çakışan üç basış
    }

## Nim

nim-title = 21 oyunu ve Nim
nim-rules = İki oyuncu sırayla oynuyor ve ikisi de hata yapmıyor. Kazananı işaretle. Başlayan kazanıyorsa kazandıran bir ilk hamle yaz.
nim-scoring = Doğru oyuncu işaretlenmişse ve başlayan kazanıyorsa kazandıran bir hamle de yazılmışsa sorunun puanı alınır; değilse puan alınmaz.
other-rules = Bu kâğıdın kurallarıyla:
other-rules-listed = Yalnızca belli sayıda taş alınabiliyorsa bu derslerdeki kısa yollar işe yaramaz. Bunun yerine sondan geriye doğru düşün: rakibe kayıp bir konum bırakan bir hamlen varsa kazanırsın.
other-rules-limit = Birkaç yığın varsa ve bir hamlede en çok k taş alınıyorsa önce her yığının yerine k + 1 ile bölümünden kalanı yaz, grupları bu kalanlardan oluştur.
other-rules-misere = Birkaç yığın varsa ve son taşı alan kaybediyorsa yine her gruptan çift sayıda bırak. Ama böylece birden büyük sayılan yığın kalmayacaksa, bir sayılan yığınlardan tek sayıda bırak.
count-back = Sondan geriye say
count-back-task = Her taş sayısının altına, sırası gelen kazanabiliyorsa +, kazanamıyorsa − yaz.
count-task = Sırayla { DATIVE($target) } kadar sayılır; her oyuncu en az 1, en çok { $limit } sayı söyler. { $target } diyen { $ending ->
        [misere] kaybeder
       *[normal] kazanır
    }.
count-answer = Başlayan, { LOCATIVE($number) } durarak kazanır.
nim-rules-count = { nim-rules } Sayma oyunu 21 oyununun aynısıdır: henüz söylenmemiş sayılar, taşlardır.
heaps = { $count ->
        [1] { $first } taş
       *[other] Yığınlar: { $stones }
    }
first-wins = Başlayan kazanır{ $count ->
        [0] , çünkü hamlesi yok.
        [1] ; kazandıran tek hamle:
       *[other] ; kazandıran hamleler:
    }
second-wins = İkinci oyuncu kazanır; kazandıran ilk hamle yok.
heap-label = { $heaps ->
        [1] { $stones } taş
       *[other] { $heap }. yığın: { $stones }
    }
nim-question = Kim, nasıl kazanır?
first-player = Başlayan
second-player = İkinci oyuncu
first-move = İlk hamle:
nim-marking = “ikinci”: ikinci oyuncu kazanır. Ötekilerde başlayan, verilen hamlelerden herhangi biriyle kazanır; 2:3, 2. yığından 3 taş almaktır.
mark-second = ikinci
mark-first = başlayan
mark-take = { $amounts } al
mark-count = { LOCATIVE($number) } dur
nim-up-to-three = 1, 2 ya da 3 taş al
nim-one-heap = Başka hamleler
nim-heaps = Birkaç yığın
nim-counting = Sayma oyunu
nim-misere = { $kind }; son hamle kaybettirir

## A unit of the course

unit-title = { $number }. ünite · { $title }
unit-goal = Kazanım
unit-builds-on = Ön koşul
unit-mistake = Sık yapılan hata
unit-hard-steps = Zor adımlar
unit-hard-steps-help = Aşağıda her cevabın yanında, takılan bir öğrenciye en çok gereken adım yazılıdır.

## A tournament

tournament-title = Nim turnuvası
draw = Kura
match-cards = Maç kartları
matches = { $count } maç
match-rules =
    Bir maç, aynı başlangıçtan oynanan iki oyundur. İlk oyuna A, ikincisine B başlar; böylece başlangıç kimseyi kayırmaz. Maç kartının üstünde oyna; aldığın taşların ya da söylediğin sayıların üstünü çiz.
    İki oyuncu da birer oyun kazanırsa karttaki uzatma oynanır. Yazı tura atılır; kazanan, kimin başlayacağını seçer. Uzatmayı kazanan maçı kazanır.
one-group-rules =
    Grupta herkes herkesle oynar. Tabloda kendi satırına, her oyuncuya karşı iki oyundan kaçını kazandığını yaz; maçı kazandıysan sayıyı daire içine al.
    En çok maç kazanan birinci olur. Eşitlikte önce uzatmalar sayılmadan kazanılan oyunlara, sonra iki oyuncunun arasındaki maça bakılır; yine eşitse kura çekilir.
groups-rules =
    { one-group-rules }
    Grup birincileri elemelere çıkar. { knock-out-rules }
knock-out-rules = Elemelerde maçı kaybeden elenir. İlk turda maçı olmayan doğrudan sonraki tura geçer.
players = Oyuncular
player = Oyuncu
player-name = Adı soyadı
player-number = { $number }. oyuncu
group = { $number }. grup
matches-won = Maç
games-won = Oyun
place = Sıra
all-matches = Maçlar
match = Maç
round = Tur
seat-a = A oyuncusu
seat-b = B oyuncusu
winner = Kazanan
winner-of-group = { $number }. grubun birincisi
winner-of-match = { $number }. maçın galibi
group-round = { $group }. grup, { $round }. tur
knock-out-round = { $later ->
        [0] Final
        [1] Yarı final
        [2] Çeyrek final
       *[other] Eleme, { $round }. tur
    }
match-heading = { $number }. maç · { $stage }
first-game = İlk oyun: A başlar
second-game = İkinci oyun: B başlar
tie-break-game = Eşitlikte: yazı tura
game-winner = Kazanan:
match-winner = Maçın galibi:
tournament-key = İki taraf da hata yapmazsa her başlangıçta kazanan aşağıdadır.
both-games = İki oyun
tie-break = Uzatma
best-play = Kazandıran hamle

## The workbook for marking

marks-sheet = Puanlar
ranking-sheet = Sıralama
teams-sheet = Takımlar
topics-sheet = Teknikler
workings-sheet = Hesaplar
enter-marks = Sarı hücrelere doğru cevap için 1, yanlış için 0 yazın. Kesirli bir sayı, puanın o kadarını verir.
enter-presses = Sarı hücrelere, öğrencinin basışları tahtayı çözüyorsa basış sayısını, çözmüyorsa 0 yazın.
enter-nothing = Hiç puanı girilmeyen öğrenci gelmemiş sayılır. Ötekilerde boş hücre 0 sayılır.
enter-times = Eşitliği bitirme zamanı bozar: herkes için aynı biçimde, dakika olarak ya da 10:42 gibi saat olarak yazın.
wrong-mark = Doğru için 1, yanlış için 0 ya da ikisinin arasında bir sayı yazın.
wrong-presses = 0 ya da basış sayısını yazın. Hiçbir çözüm { $fewest } basıştan kısa olamaz.
wrong-time = Dakika sayısını ya da 10:42 gibi bir saat yazın.
sheet-number = No
pupil-number = { $number }. öğrenci
team = Takım
time = Bitirme
rank = Sıra
members = Katılan
answer-number = { $number }. cevap
teams-help = Takımın puanı, üyelerinin puanlarının toplamıdır. Eşitlikte bitirme zamanlarının toplamı küçük olan öndedir.
topics-help = Bir tekniği gerektiren sorulardan birinde tam puan alamayan öğrenci, o teknikte takılmış sayılır.
topic = Teknik
marked = Katılan
missed = Takılan
who-missed = Takılanlar
