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
kinds-left-out = her kâğıtta { $kinds } türden yalnızca ilk { $count } tanesi var; hepsi için { $kinds } bulmaca isteyin
repeats-dropped = tekrarlandığı için çıkarılan bulmaca sayısı: { $count }
left-over = kâğıtlar dolduktan sonra artan bulmaca sayısı: { $count }
technique-unused = bu tekniği gerektirmeyen bulmaca sayısı: { $count }
sudoku-no-practice = { $number }. bulmacada bu teknik hiç gerekmiyor; alıştırma yapılacak bir konumu yok. Onu çıkarın ya da bulmacaları baştan bastırın.
nim-repeats = böyle konumlar az olduğu için bazıları aynı kâğıtta yineleniyor; kâğıt başına daha az soru isteyin
nim-large = hamleler bu kadar büyükken yalnızca { $most } taştan büyük yığınlar sormaya değer
text-cut = { $what ->
        [title] başlık
       *[other] yönerge
    } { $most } harften sonra kesildi
letters-lacking = yazı tipinde { $letters } yok; { $what ->
        [title] başlıkta
       *[other] yönergede
    } yerine � basıldı

## Every page

name = Adı soyadı:
date = Tarih:
sheet = Kâğıt { $number }
key = Cevap anahtarı
set = { $pupils } × { $count } bulmaca · kod { $code }
puzzle = Soru
answer = Cevap
or = ya da
no = Hayır
rules = Kurallar
example = Örnek
example-solved = Çözümü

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
    Adını ve sınıfını yaz. Söylenmeden bu sayfayı çevirme.
    Soruları istediğin sırayla çözebilirsin. Bir sorudan puan almak için çözümün tamamı doğru olmalı.
    Erken bitirirsen elini kaldır; bitirdiğin saat kitapçığına yazılacak.
notes = Karalama alanı

## A book

book-size = Çözümleriyle { $count } bulmaca
contents = İçindekiler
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
sudoku-practice = Her bulmacada sıradaki adım: { $name }. Küçük rakamlar varsa bunlar, o kareye hâlâ gelebilecek rakamların tamamıdır. Bu adımın karelerini daire içine al. Sonra elenen küçük rakamların üstünü çiz ya da bulduğun rakamı yaz.
sudoku-marking = Kâğıtta okla gösterilen iki satır; önce üstteki.
sudoku-marking-step = Adımın sonucu: ≠ o kareden elenen rakamları, = yazılan rakamı gösterir. / ile ayrılmış cevapların her biri doğrudur.
sudoku-legend = Koyu rakamlar, verilen adımdan önce bilinenlerdir. O adımda kullanılan kareler daire içindedir.
notes-rules = Okla gösterilen satırda her boş karenin bütün ihtimallerini yaz. Sonra tek ihtimali olan kareleri daire içine al.
notes-marking = Kâğıtta okla gösterilen satırdaki boş karelerin ihtimalleri.
notes-found = Notlardan çıkan: { $placements }.
classic = Klasik
classic-rule = Bölgeler kalın çizgiyle çevrilidir. 4×4 bulmacada 1'den 4'e, 6×6 bulmacada 1'den 6'ya kadar rakamlar kullanılır; öteki boyutlarda da böyledir.

## Lambada

lambada-suns = Güneşli kareler yanık, gri kareler sönük lambalardır. Bastığın lamba ile üstündeki, altındaki, sağındaki ve solundaki lambalar değişir.
lambada-rules = { lambada-suns } Bastığın lambalara çarpı koy; sırası önemli değil.
lambada-marking = En az basış sayısı ve basılacak lambalar: 42, sol alttan sayınca 4. sütun, 2. satırdır. Yıldızlı sorularda aynı kısalıkta başka cevaplar olabilir. Bir cevabı denetlemek için her lambanın kendisindeki ve komşularındaki çarpıları sayın: değişmesi gereken lambalarda bu sayı tek, ötekilerde çift olmalı.
lambada-any-length = Bu kâğıtlarda daha uzun bir çözüm de doğrudur.
lambada-legend = Beyaz lambalar yanıktır; çarpılar basılacak lambalardır. Aynı sayıda basışla yapılan başka çözümler de doğrudur.
lambada-lesson-legend = Burada çarpılar cevaptaki bütün basışları, daireler işaretli lambaları gösterir.
lambada-second-board = İkinci tahta, kovalamadan sonra kalanları ya da daha kısa çözümü gösterir. Solunda numaralar varsa o bir tablodur: üst satırdaki her düğmenin yanında, en altta değiştirdiği lambalar durur.
lambada-on-paper = Kâğıtta lambalar değişmez; bu yüzden sayarak kovalarsın. Yukarıdan başla ve satır satır ilerle. Her lambanın kendisindeki, solundaki, sağındaki ve üstündeki çarpıları say; güneşi varsa onu da ekle. Toplam tekse lamba hâlâ yanıyordur: altındaki kareye çarpı koy.
lambada-pattern = { $number }. desen: { $count } basış
lambada-example = Değişmesi gereken her lambaya iki basıştan yalnızca biri ulaşır. Ötekilere ya ikisi de ulaşır ya da hiçbiri.
lambada-possible = Çözülebilir mi?
presses = { $count } basış
lambada-task = { $count } basışta hepsini { $target ->
        [on] yak
       *[off] söndür
    }.
lambada-anyhow = Hepsini söndür.
lambada-question = Hepsi { $target ->
        [on] yakılabilir
       *[off] söndürülebilir
    } mi?  ☐ Evet  ☐ Hayır
lambada-witness = Daireli tahtaların çözümü yoktur. Her basış, daire içindeki çift sayıda lambayı değiştirir; oysa dairelerde tek sayıda lambanın değişmesi gerekiyor.

## Nim

nim-title = 21 oyunu ve Nim
nim-rules = İki oyuncu sırayla oynuyor ve ikisi de hata yapmıyor. Kazananı işaretle. Başlayan kazanıyorsa kazandıran bir ilk hamle yaz.
other-rules = Bu kâğıdın kurallarıyla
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
nim-marking = “ikinci”: ikinci oyuncu kazanır. Öteki sorularda başlayan, verilen hamlelerden herhangi biriyle kazanır; 2:3, 2. yığından 3 taş almaktır.
mark-second = ikinci
mark-first = başlayan
mark-take = { $amounts } al
mark-count = { LOCATIVE($number) } dur
nim-up-to-three = 1, 2 ya da 3 taş al
nim-one-heap = Başka hamleler
nim-heaps = Birkaç yığın

## A unit of the course

unit-title = { $number }. ünite · { $title }
unit-goal = Kazanım
unit-builds-on = Ön koşul
unit-mistake = Sık yapılan hata
unit-hard-steps = Zor adımlar
unit-hard-steps-help = Aşağıda her cevabın yanında, takılan bir öğrenciye en çok gereken adım yazılıdır.
