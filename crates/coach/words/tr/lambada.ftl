presses = { $count } hamle
minimal = { presses }; daha kısa bir çözüm yok.
any = { presses }; daha kısa bir çözüm olabilir.
unproven = Bulunan en kısa çözüm { presses }, ama en kısası olduğu kanıtlanmadı: arama, 2^{ $nullity } çözümün hepsini kapsamadan bitti.
unsolvable = Bu tahtanın çözümü yok. Hangi düğmeye basarsan bas, şu { $lamps } lambanın içinden değişenlerin sayısı çifttir; oysa bunlardan { $wrong } tanesi, yani tek sayıda lamba değişmeli:

## Explaining

explain-board = Tahtanın eni { $width }, boyu { $height }; bütün lambalar { $target ->
        [on] yanık
       *[off] sönük
    } olmalı.
explain-legend = # yanık, . sönük lambadır. x sağa, y yukarı doğru artar.
explain-solved = Tahta zaten çözülmüş: cevap 0 hamle.
explain-chase =
    Işıkları kovala: yukarıdan aşağı satır satır in ve hâlâ yanlış olan her lambanın altındaki
    düğmeye bas. Köşeli ayraçla gösterilen { presses } sonunda { $left ->
        [0] tahta çözülür.
       *[other] en alt satırda { $left } yanlış lamba kalır.
    }
explain-top-row = { $top ->
        [0] En iyisi, üst satırda hiçbir düğmeye basmadan başlamak.
        [1] Baştan başla ve önce üst satırda x = { $columns } düğmesine bas.
       *[other] Baştan başla ve önce üst satırda x = { $columns } düğmelerine bas.
    }
    Böyle kovalayınca toplam { presses } sonunda bütün lambalar doğru olur:
explain-no-top-row = Üst satırda hangi düğmelere basarsan bas, bunu düzeltemezsin.
explain-why =
    Neden daha kısası yok? Basma sırası fark etmez, iki kez basmak da hiç basmamakla aynıdır.
    Demek ki yalnızca hangi düğmelere bastığın önemli; üst satırı seçince de gerisi belli olur.
explain-only-solution = Bu boyutta işe yarayan tek bir üst satır var; yani başka çözüm yok.
explain-all-counted = Bu boyutta tam { $solutions } üst satır işe yarar. Uzunluklarına göre çözüm sayıları:
explain-length = { presses }: { $solutions }
explain-longer = daha uzun: { $solutions }
explain-searched = Burada 2^{ $nullity } üst satır işe yarar; hepsini kapsayan arama daha iyisini bulamadı.
explain-conclusion = Demek ki en az { presses } gerekir.

## Generating

always-solvable = { $size } boyutundaki her tahtanın çözümü var, çözümsüzü üretilemez; 9×9 deneyin
too-many-presses = { $size } boyutundaki hiçbir tahta { $most } hamleden fazlasını gerektirmez
board-not-found = arama, böyle bir { $size } tahta bulamadan bitti; { $best ->
        [0] bu boyutta en kısa çözüm kanıtlanamadı
       *[other] bulunan en zor tahta { $best } hamle gerektiriyor
    }

## Hints

presses-left = Buradan en kısa çözüm { $count } basış sürüyor.
hint-top = { presses-left } Çözüm en üst satırda başlıyor; o satırda doğru yerlere basınca gerisi satır satır gelir.
hint-chase = { presses-left } En üst satıra basman gerekmiyor; ışıkları aşağı kovala: yanlış durumdaki en üst lambayı bul ve altındakine bas.
hint-row = { $y }. satırda { $count } lambaya basmalısın.
hint-press = ({ $x },{ $y }) lambasına bas.
hint-solved = Tahta zaten çözülmüş.
hint-unsolvable = Nereye basılırsa basılsın bu tahta çözülemez.
hint-unproven = Bu tahta, en kısa çözümü zamanında bulunamayacak kadar büyük.

## By hand

table-button = x = { $x }
table-left = kalanlar
table-row = { $x }. düğme { $lamps } numaralı lambaları değiştirir
explain-table =
    Bunu hangi üst satır düzeltir? Sönük bir tahtada üst satırın bir düğmesine bas ve kovala:
    alt satırda o düğmenin neyi değiştirdiğini görürsün. Böylece şu tablo çıkar:
explain-rows = { $top ->
        [one] Tablonun x = { $columns } satırı
       *[other] Tablonun x = { $columns } satırları, iki kez geçen lambalar birbirini götürünce
    } tam olarak kalan lambaları verir.
method-chase = Işıkları kovala: en yukarıdaki yanlış lambayı bul ve altındaki düğmeye bas.
method-lamp = O lamba ({ $x },{ $y }).
method-look-up = Kovalayınca alt satırda x = { $lamps } yanlış kaldı. Tablondaki hangi satırlar tam bunu verir?
method-rows = Üst satırda { $rows }. { $count ->
        [one] O düğmeye bas
       *[other] İki kez geçen lambalar birbirini götürür; o düğmelere bas
    } ve yeniden kovala.
pattern-title = { $number }. desen ({ $count })
crosses-legend = Köşeli ayraçlar çarpıları gösterir. Çarpı sayısı: { $count }
pattern-compare = Her sessiz deseni çarpılarınla karşılaştır: desendeki düğmelerden kaçında zaten çarpı var?
pattern-shares = { $number }. desende { $count } düğme var ve { $shared } tanesinde çarpı duruyor. Bu, yarısından fazla.
pattern-undrawn = Çizili desenlerin hiçbiri burada işe yaramıyor, ama birkaçı birlikte yarıyor.
pattern-add = Eklemek için üst satırda şu düğmelere bas: x = { $buttons }. Sonra kovala. Geriye { $left } çarpı kalır.

lesson-press = Bir düğmeye basınca
lesson-press-1 = Bastığın lamba ile üstündeki, altındaki, sağındaki ve solundaki lambalar değişir. Bu lambalar bir artı işaretine benzer. Tek hamlede hepsini söndür.
lesson-press-1-done = Düğme, artının tam ortasındaydı.
lesson-press-2 = Kenarda ve köşede komşu azdır; artının bir kısmı eksik kalır. Tek hamle yeter.
lesson-press-2-done = Köşeye basınca üç, kenara basınca dört lamba değişir.
lesson-press-3 = İki artı üst üste gelirse ortak lamba iki kez değişir ve eski hâline döner. Bu tahta iki hamleyle yapıldı. İkisini de bul.
lesson-press-3-done = Aradaki sönük lamba iki artıda da vardı.
lesson-press-summary = Her hamle bir artıyı değiştirir. Bir lamba, ona tek sayıda hamle dokunursa değişmiş olur.

lesson-order = Sıra ve iki kez basmak
lesson-order-1 = Biri işaretli düğmeye üç kez basmış. Bunu en az kaç hamlede geri alırsın?
lesson-order-1-done = Aynı düğmeye iki kez basmak hiç basmamak gibidir; üç kez basmak da bir kez basmak gibi.
lesson-order-2 = Bu tahta, üst satırda yan yana iki düğmeye basılarak yapıldı. İstediğin sırayla geri al.
lesson-order-2-done = Ters sırayla da olurdu; çünkü bir lamba için yalnızca kaç kez değiştiği önemlidir.
lesson-order-summary = Sıra hiç fark etmez; bir düğmeye iki kez basmak da boşunadır. Çözüm, hangi düğmelere basacağını seçmektir.

lesson-chase = Işıkları kovalamak
lesson-chase-1 = Bir lambayı, kendi satırını bozmadan söndürmek için altındaki düğmeye bas. Önce üst satırı böyle söndür, sonra altındakini; en alta kadar in.
lesson-chase-1-done = Çözümü olan bir 4×4 tahtada yalnızca kovalamak yeter.
lesson-chase-2 = Yalnızca alt satırda ışık kalana kadar kovala.
lesson-chase-2-done = Alt satırın altında düğme yok. Onu nasıl söndüreceğini sonraki derste göreceksin.
lesson-chase-summary = Yukarıdan başla ve satır satır, her yanık lambanın altına bas. Sonunda yalnızca alt satır kalır.

lesson-table = Alt satır, üst satırı söyler
lesson-table-1 = Kovalarken nereye basacağını lambalar söyler. Sen yalnızca üst satırdaki düğmeleri seçersin; öyleyse her birinin ne yaptığına bakalım. Sönük tahtada x = 1 düğmesine basıldı. Kovala ve alt satıra bak.
lesson-table-1-done = Not et: alt satırda 1. düğme, 2 ve 3 numaralı lambaları değiştirir.
lesson-table-2 = Şimdi x = 2 düğmesine basıldı. Yine kovala.
lesson-table-2-done = 2. düğme 1, 2 ve 3 numaralı lambaları değiştirir.
lesson-table-3 = Sıra sonuncuda: x = 3.
lesson-table-3-done = 3. düğme, 1 ve 2 numaralı lambaları değiştirir. Tablon hazır.
lesson-table-4 = Kovalayınca bu lambalar kaldı. Onları tablonda bul, üst satırda o düğmeye bas ve yeniden kovala.
lesson-table-4-done = İkinci kovalama, tam da kalan lambaları değiştirdi.
lesson-table-5 = Tablodaki hiçbir satır tek başına uymuyor. İki satır seç: ikisinde de olan lamba değişmemiş olur. İki düğmeye de bas ve kovala.
lesson-table-5-done = 1. ve 3. düğmelerin ikisi de ortadaki lambayı değiştirir; birlikte yalnızca iki uçtakini değiştirmiş olurlar.
lesson-table-6 = İşte 5×5 için aynı yolla çıkarılmış tablo. Kovala, alt satırı tabloda bul, üst satırda bas ve yeniden kovala.
lesson-table-6-done = Bu tabloyla, çözümü olan her 5×5 tahtayı çözebilirsin.
lesson-table-summary = Kovala. Kalan lambaları veren satırları tabloda bul. Üst satırda o düğmelere bas ve yeniden kovala.

lesson-quiet = Sessiz desenler ve en kısa çözüm
lesson-quiet-1 = İşaretli üç düğme bu tahtayı çözer. Ama bu tahtada dört köşeye birden basınca hiçbir şey değişmez; buna sessiz desen denir. Bundan yararlanıp tek hamlede bitir.
lesson-quiet-1-done = Üç köşe, dördüncüyle aynı işi yapar. Bir çözüme sessiz desen eklersen başka bir çözüm bulursun.
lesson-quiet-2 = Şimdi 5×5 tahtanın bir sessiz desenini yapalım. Sönük tahtada çarpılı üç düğmeye basıldı. Işıkları kovala; bastığın her düğmeye de bir çarpı konacak.
lesson-quiet-2-done = Tahta yine sönük; demek ki çarpılar hep birlikte hiçbir şeyi değiştirmiyor. Her sessiz desen böyle basılır: üst satırına bas ve kovala.
lesson-quiet-3 = Bu tahta { $made } çarpıyla çözülmüş, oysa { $most } çarpı yetiyor. Bir düğmeye yeniden basınca çarpısı kalkar. Öyleyse düğmelerinin yarısından çoğunda çarpı olan deseni bul ve o desenin tamamına bas.
lesson-quiet-3-done = Desen, eklediğinden daha çok çarpı kaldırdı; tahta ise yine çözülmüş durumda.
lesson-quiet-4 = Şimdi baştan sona sen yap. Tahtayı tabloyla çöz, sonra yalnızca { $most } çarpı kalana kadar desenleri dene.
lesson-quiet-4-done = Artık hiçbir desen çözümü kısaltmıyor; demek ki daha kısası yok. Cevabın, çarpılı düğmelerdir.
lesson-quiet-summary = İki çözümün farkı hep bir sessiz desendir. Tahtayı çöz ve bastığın her yere çarpı koy. Sonra bir desenin kaç karesinde çarpın olduğunu say. Yarıdan fazlaysa o çarpıları sil, desenin kalan karelerine çarpı koy. 3×3'te sessiz desen yoktur, 5×5'te üç tane vardır.

lesson-large = Yarışma tahtası: 9×9
lesson-large-1 = 9×9 tahtanın tablosu kolaydır: tek numaralı düğmelerin hepsi aynı lambaları değiştirir, çift numaralılar hiçbirini değiştirmez. Öyleyse kovala; yanık lamba kalırsa üst satırda 1. düğmeye bas ve yeniden kovala.
lesson-large-1-done = Çözümü olan her 9×9 tahta böyle çözülür, ama bulduğun çözüm çoğu zaman en kısası olmaz.
lesson-large-2 = 9×9 tahtada 256 üst satır çözüme götürür; hepsini denemek çok sürer. Çizili desenlerin hepsindeki çarpıları say ve en çok kısaltanı ekle. Burada biri, { $made } çarpıyı { DATIVE($most) } indiriyor.
lesson-large-2-done = Burada en kısası bu. Başka tahtalarda çizili desenler en kısa çözüme ulaştırmayabilir.
lesson-large-summary = Kovala, gerekirse 1. düğmeye bas ve yeniden kovala. Sonra çizili desenlerin hepsini karşılaştır, çözümünü en çok kısaltanı ekle ve yeniden karşılaştır. Bu yol her zaman en kısa çözümü vermez; çünkü tek başına işe yaramayan desenler birlikte yarayabilir.

lesson-unsolvable = Çözümü olmayan tahtalar
lesson-unsolvable-1 = İşaretli köşeler bir sessiz desendir; bu yüzden her hamle bunlardan çift sayıda lambayı değiştirir. Yanık olanları say. Bütün lambalar söner mi?
lesson-unsolvable-1-done = Bir köşe yanıyor. İkişer ikişer değiştirdikçe bu sayı hep tek kalır, hiç 0 olmaz.
lesson-unsolvable-2 = Bunu tablodan da anlarsın. Tablodaki birkaç satır birlikte bu alt satırı verir mi?
lesson-unsolvable-2-done = Tablonun her satırı 1, 3 ve 5 numaralı lambalardan çift sayıda lambayı değiştirir; birkaçı birlikte de öyle. Burada ise yalnızca biri yanıyor.
lesson-unsolvable-3 = Peki ya bu?
lesson-unsolvable-3-done = 1. ve 2. düğmeler birlikte yalnızca 1 ve 5 numaralı lambaları değiştirir.
lesson-unsolvable-summary = Her sessiz desenin karelerinde çift sayıda yanık lamba varsa tahtanın çözümü vardır; değilse yoktur. 5×5 tahtaların yalnızca dörtte biri çözülür.

## Exercises, and their hard steps for a key

drill-presses = { $most } hamlede hepsini söndür. Artıları ara; üst üste gelebileceklerini unutma.
drill-chase = Hepsi sönene kadar ışıkları aşağı kovala.
drill-table = Kovala, alt satırı tabloda bul, üst satırda bas ve yeniden kovala.
drill-quiet = Tahtayı tabloyla çöz, sonra yalnızca { $most } çarpı kalana kadar desenleri dene.
drill-large = Kovala, gerekirse 1. düğmeye bas ve yeniden kovala. Sonra bütün desenleri karşılaştır ve geriye yalnızca { $most } çarpı bırakanı ekle.
drill-done = Çözdün, tebrikler!
hard-overlap = İki artı şurada üst üste gelir ve lamba sönük kalır: { $lamps }.
hard-chase = Kovalama, üst satırdaki şu lambaların altından başlar: x = { $lamps }.
hard-table = Kovalayınca x = { $lamps } yanık kalır; üst satırda x = { $buttons } gerekir.
hard-pattern = { $top ->
        [0] Yalnızca kovalamak
       *[other] x = { $buttons } ile başlamak
    } { $long } basış sürer; { $pattern }. desen bunu { DATIVE($short) } indirir.
