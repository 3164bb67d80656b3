## Refusals and warnings

out-of-range = Kâğıtlarda toplam en az 1, en çok { $most } bulmaca olabilir; bir sayfaya 1, 2, 4 ya da 6 tane sığar.
too-few = { $needed } farklı bulmaca gerekiyor, ama yalnızca { $found } tane var. Öğrenci sayısını ya da kâğıt başına bulmaca sayısını azaltın.
time-ran-out = { $number }. bulmacada süre doldu.
sudoku-none = { $number }. bulmacanın çözümü yok; yanlışı “hamle sudoku check” bulabilir.
sudoku-multiple = { $number }. bulmacanın birden çok çözümü var; yanlışı “hamle sudoku check” bulabilir.
board-too-large = Kâğıttaki bir tahtanın bir kenarında en çok { $most } lamba olabilir.
too-many-heaps = { $number }. konumda en az 1, en çok { $most } yığın olmalı.
nim-undecided = { $number }. konum, kazananı bulunamayacak kadar büyük.
repeats-dropped = tekrarlandığı için çıkarılan bulmaca sayısı: { $count }
left-over = kâğıtlar dolduktan sonra artan bulmaca sayısı: { $count }
technique-unused = bu tekniği gerektirmeyen bulmaca sayısı: { $count }
title-cut = başlık { $most } harften sonra kesildi
letters-lacking = yazı tipinde { $letters } yok; başlıkta yerine � basıldı

## Every page

name = Adı soyadı:
date = Tarih:
sheet = Kâğıt { $number }
key = Cevap anahtarı
set = { $pupils } × { $count } bulmaca · kod { $code }

## Sudoku

sudoku-rules = Boş kareleri öyle doldur ki her satırda, sütunda ve bölgede { $side ->
        [0] her rakam
        [12] 1'den 9'a kadar rakamlar ile A'dan { DATIVE($last) } kadar harfler
        [16] 1'den 9'a kadar rakamlar ile A'dan { DATIVE($last) } kadar harfler
       *[other] 1'den { DATIVE($last) } kadar rakamlar
    } birer kez bulunsun.
sudoku-legend = Koyu rakamlar, anlatılan adımdan önce bilinenlerdir. O adımda kullanılan kareler daire içindedir.

## Lambada

lambada-rules = Güneşli kareler yanık, gri kareler sönük lambalardır. Bastığın lamba ile üstündeki, altındaki, sağındaki ve solundaki lambalar değişir. Bastığın lambalara çarpı koy; sırası önemli değil.
lambada-legend = Çarpılar basılacak lambalardır; sol alttan sayılarak (sütun, satır) diye yazılır. Aynı sayıda basışla yapılan başka çözümler de doğrudur.
lambada-task = { $count } basışta hepsini { $target ->
        [on] yak
       *[off] söndür
    }.
lambada-question = Hepsi { $target ->
        [on] yakılabilir
       *[off] söndürülebilir
    } mi?  ☐ Evet  ☐ Hayır
lambada-witness = Hayır. Her basış, daire içindeki çift sayıda lambayı değiştirir; oysa dairelerde tek sayıda lambanın değişmesi gerekiyor.

## Nim

nim-title = 21 oyunu ve Nim
nim-rules = İki oyuncu sırayla oynuyor ve ikisi de hata yapmıyor. Kazananı işaretle. Başlayan kazanıyorsa kazandıran bir ilk hamle yaz.
count-back = Sondan geriye say
count-back-task = Her taş sayısının altına, sırası gelen kazanabiliyorsa +, kazanamıyorsa − yaz.
count-task = Sırayla { DATIVE($target) } kadar sayılır; her oyuncu en az 1, en çok { $limit } sayı söyler. { $target } diyen { $ending ->
        [misere] kaybeder
       *[normal] kazanır
    }.
count-answer = Başlayan, { LOCATIVE($number) } durarak kazanır.
nim-rules-count = { nim-rules } Sayma oyunu 21 oyununun aynısıdır: henüz söylenmemiş sayılar, taşlardır.
heaps = { $count ->
        [1] { $stones } taş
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
