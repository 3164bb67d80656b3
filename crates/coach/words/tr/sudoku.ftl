clash = { $first } ve { $second } aynı { $unit ->
        [row] satırda
        [column] sütunda
        [diagonal] köşegende
       *[box] bölgede
    }, ama ikisinde de { $digit } var.
more-clashes = { $count } çakışma daha var.

## Names

lines = { $names } { $kind ->
        [row] { $count ->
            [one] satır
           *[other] satırlar
        }
        [column] { $count ->
            [one] sütun
           *[other] sütunlar
        }
       *[lettered] { $count ->
            [one] sütunu
           *[other] sütunları
        }
    }
in-units = { LOCATIVE($units) }
box-numbered = { $number } bölge
box-placed = { $place ->
        [1] sol üst
        [2] üst orta
        [3] sağ üst
        [4] sol orta
        [5] ortadaki
        [6] sağ orta
        [7] sol alt
        [8] alt orta
       *[9] sağ alt
    } bölge
ordinal = { $number ->
        [1] birinci
        [2] ikinci
        [3] üçüncü
        [4] dördüncü
        [5] beşinci
        [6] altıncı
        [7] yedinci
        [8] sekizinci
        [9] dokuzuncu
        [10] onuncu
        [11] on birinci
        [12] on ikinci
        [13] on üçüncü
        [14] on dördüncü
        [15] on beşinci
       *[16] on altıncı
    }
unit-ordinal = { ordinal } { $kind ->
        [row] satır
        [column] sütun
       *[box] bölge
    }
count-word = { $count ->
        [2] iki
        [3] üç
       *[4] dört
    }
all-of = { $count ->
        [2] ikisine de
       *[other] her birine
    }

## The state of a puzzle

no-solution = Bu bulmacanın çözümü yok.
no-solution-hidden = Verilenler çakışmıyor, ama nasıl doldurursan doldur sonunda çakışma çıkıyor; büyük olasılıkla bir rakam yanlış yazılmış.
several-solutions = Bu bulmacanın birden çok çözümü var, bu yüzden akıl yürüterek bitirilemez; büyük olasılıkla bir rakam eksik yazılmış.
free-choice = Örneğin { $cell } karesine hem { $one } hem { $other } gelebilir.
time-ran-out = Sona varmadan süre doldu.
already-solved = Bulmaca zaten çözülmüş.
wrong-entries = { $count ->
        [one] { $cells } karesine yazdığın rakam yanlış. Önce onu sil.
       *[other] { $cells } karelerine yazdığın rakamlar yanlış. Önce onları sil.
    }
erased-candidates = { LOCATIVE($cells) }ki notlarında doğru rakam yok.
put-back-mark = { DATIVE($cell) } { $digit }
put-back = Şu notları geri yaz: { $marks }.
from-the-givens = Bu anlatım, verilenlerden yeniden başlıyor.
solved-with = { $count } adımda çözüldü. En zor teknik: { $name }.
stuck = İzin verilen tekniklerle buraya kadar; { $count } kare hâlâ boş. Sıradaki adım için gereken teknik: { $name }.
no-instance = { $name }: bu konumda örneği yok.
no-step = Bu konumda atılabilecek adım yok.
singles = { $count ->
        [one] Kolay bir adım: { $placements }.
       *[other] Kolay adımlar: { $placements }.
    }
key-step = { $number }. adım: { $name }
rated-as = “rate” komutu bu adımların bazılarını şöyle adlandırır: { $names }.
notes-task = Şimdi { LOCATIVE($unit) }ki her boş karenin bütün ihtimallerini yaz.
legend-entries = Ayraç içindeki rakamları oyuncu yazmış.
legend-notes = Küçük rakamlar o kareye gelebilecek rakamlardır.
legend-removed = Eksi işaretinden sonrakiler elenmiştir.
legend-closed = Parantezdeki rakamlar × işaretli kareleri kapatır.

## The first two stages of a hint, and the question that ends the third

hint-look = { DATIVE($unit) } bak.
hint-cell-later = O kare tek adımda bulunmuyor.
hint-cell-far = O kareye çok adım var. Sıradan bir ipucuyla daha çabuk ilerlersin.
hint-full-house = Orada tek bir boş kare kalmış.
hint-missing-digits = Orada yalnızca birkaç rakam eksik. Boş karelerin satırına, sütununa ve bölgesine bakarsan birinin yerini bulursun.
hint-hidden-single = Orada bir rakama tek yer kalmış.
hint-naked-single = Orada tek ihtimali kalan bir kare var.
hint-pointing = Orada bir rakamın gelebileceği karelerin hepsi aynı satırda ya da aynı sütunda.
hint-claiming = Orada bir rakamın gelebileceği karelerin hepsi aynı bölgede.
hint-naked-pair = Orada yalnızca aynı iki ihtimali olan iki kare var.
hint-hidden-pair = Orada iki rakam yalnızca aynı iki kareye gelebiliyor.
hint-naked-triple = Orada üç karenin toplam yalnızca üç ihtimali var.
hint-hidden-triple = Orada üç rakam yalnızca aynı üç kareye gelebiliyor.
hint-cage-last-cell = Oradaki bir kafeste tek boş kare kalmış.
hint-cage-combinations = Oradaki bir kafesin toplamını veren pek az seçenek var.
hint-cage-claim = Oradaki bir kafeste bir rakam mutlaka bulunuyor.
hint-innie-outie = Oradan başlayarak kafesleri topla: bir kare artıyor ya da taşıyor.
hint-innie-group = Oradan başlayarak kafesleri topla: birkaç kare artıyor ya da taşıyor.
hint-bar-end = Orada çubuğun yanındaki bir rakam, öbür yanı belli ediyor.
hint-bar-support = Oradaki bir çubuğun iki yanını karşılaştır.
hint-no-bar = Orada çubuk olmaması bir şey söylüyor.
hint-bar-run = Orada art arda birkaç çubuk var.
hint-parity = Orada tek ya da çift olarak işaretli kareler var.
hint-parity-count = Oradaki çift kareleri ve tek kareleri say.
hint-common-sight = Orada bir rakamın birkaç yeri kalmış; başka bir kare hepsini birden görüyor.
hint-leftovers = Oradan başlayarak satırları ya da sütunları, onları hemen hemen kaplayan bölgelerle karşılaştır.
hint-claiming-regions = Orada bir rakamın gelebileceği karelerin hepsi aynı bölgede.
hint-forcing-chain = Oradaki ihtimallerden birini dene ve çıkmaza girene kadar izle.
hint-nested-chain = Oradaki ihtimallerden birini dene. Çıkmaza varmak için yolda başka denemeler de yapman gerekecek.
hint-search = Burada hamle'nin bildiği hiçbir teknik işe yaramıyor; bu adım aramayla bulunuyor.
hint-pattern = Oradan başlayarak şu tekniği ara: { $name }.
ask-missing = Hangi rakam eksik?
ask-left = Geriye ne kalıyor?
ask-where = Bu rakam nereye gelebilir?
ask-try = Hepsini sırayla dene.
ask-remove = Hangi notları silebilirsin?
ask-rule-out = Peki bu, hangi ihtimalleri eler?

## Results

result-digit = { $cell } karesine yalnızca { $digit } gelebilir.
result-place = Demek ki { LOCATIVE($unit) } { $digit } rakamı { $cell } karesine gelir.
result-search = Aramaya göre { $cell } karesine { $digit } gelir.
remove-clause = { ABLATIVE($cells) } { ACCUSATIVE($digits) }
rule-out-clause = { DATIVE($cells) } { $digits }
and-clause = { $most }, { $last }
result-rule-out = Demek ki { $removals } gelemez.
next-step = Sıradaki adım: { $name }.
recall = Önce bazı ihtimallerin neden elendiğine bakalım.
write-first = Önce şu karelerin ihtimallerini yaz: { $marks }.
result-remove = { $removals } sil.
then-digit = O zaman { $cell } karesine yalnızca { $digit } gelebilir.
then-place = O zaman { LOCATIVE($unit) } { DATIVE($digit) } tek yer kalır: { $cell }.

## Singles

why-full-house = { LOCATIVE($unit) } boş kalan tek kare { $cell }.
why-missing = { LOCATIVE($unit) } yalnızca { $digits } eksik.
why-blocked = { LOCATIVE($unit) } zaten { $digit } olduğu için ({ $at }) { $cell } karesine { $digit } gelemez.
why-needs = { LOCATIVE($unit) } henüz { $digit } yok.
why-erased = { $cells } için { $digit } ihtimali elendi.
why-closed = { $places } zaten { $digit } olduğu için ({ $cells }) { $closed ->
        [row] bu satıra
        [column] bu sütuna
        [box] bu bölgeye
        [region] bu bölgeye
        [diagonal] bu köşegene
        [lines] bu çizgilere
       *[other] bunların hiçbirine
    } bir { $digit } daha gelemez.
why-one-left = Geriye tek kare kalıyor.
why-pencil-in = Açık kalan karelere küçük bir { $digit } yaz: { $cells }.
look-at-cell = { $cell } karesine bak.
unit-has = { $first ->
       *[other] { $unit ->
            [row] satırında
            [column] sütununda
            [diagonal] köşegeninde
            [cage] kafesinde
           *[box] bölgesinde
        }
    } { $digits }
why-units = { $clauses } zaten var.
why-marks-gone = { $digits } { $count ->
        [one] ihtimali
       *[other] ihtimalleri
    } de elendi.

## Intersections, subsets and fish

why-places = { LOCATIVE($unit) } { $digit } yalnızca { $cells } karesine gelebilir.
why-intersection = { $count ->
        [2] İkisi de
        [3] Üçü de
       *[other] Hepsi
    } { LOCATIVE($unit) }. { $digit } bunlardan birine gelmek zorunda; öyleyse { GENITIVE($unit) } bu { $source ->
        [row] satır
        [column] sütun
        [diagonal] köşegen
       *[box] bölge
    } dışındaki karelerine gelemez.
why-hold-only = { $cells } karelerine yalnızca { $digits } gelebilir.
why-naked-set = Bu { count-word } rakam bu { count-word } kareye gelmek zorunda; öyleyse { GENITIVE($units) } öteki karelerine gelemez.
why-confined = Demek ki { LOCATIVE($unit) } { $digits } yalnızca { $cells } karelerine gelebilir.
why-hidden-set = Bu { count-word } rakam bu { count-word } kareyi doldurur; bu karelere başka rakam gelemez.
why-fish-places = { LOCATIVE($bases) } { $digit } yalnızca { $cells } karelerine gelebilir.
why-fish = Bu karelerin hepsi { LOCATIVE($covers) }. Bu { count-word } tane { $digit } aynı satıra ya da sütuna gelemeyeceğinden { all-of } bir tane düşer; öyleyse { GENITIVE($covers) } öteki karelerine { $digit } gelemez.
why-finned-fish = Ya { $count ->
        [one] yüzgeç
       *[other] yüzgeçlerden biri
    } ({ $fins }) { $digit } olur ya da { LOCATIVE($covers) }ki { $digit } rakamlarını öteki kareler alır. İki durumda da elenen bir kare { $digit } olamaz.

## Wings and chains

why-one-of = Demek ki { $cells } karesinde { $digit } var; { $count ->
        [2] ikisini
       *[other] hepsini
    } birden gören bir kare { $digit } olamaz.
why-either = Demek ki ya { $one } ya da { $other } doğru; ikisinin de elediği ihtimaller silinir.
why-same-end = Demek ki iki durumda da { $cell } karesinde { $digit } var; onu gören bir kare { $digit } olamaz.
why-not-both = { $cells } birbirini görüyor; ikisi birden { $digit } olamaz.
link-in-unit = { $first ->
        [0] { $from } karesi { $digit } değilse
       *[other] O zaman { $from } karesi { $digit } olamaz;
    } { LOCATIVE($unit) } { $digit } rakamı { DATIVE($to) } gelir.
link-in-cell = { $first ->
        [0] { $cell } karesi { $lost } değilse
       *[other] O zaman { $cell } karesi { $lost } olamaz,
    } { $digit } olur.
why-remote-pairs = Her biri sonrakini gördüğü için iki rakam sırayla yer değiştirir. Tek sıradaki bir kareyle çift sıradaki bir kareyi birden gören kare, iki rakamı da görür.
why-pivot = { $cell } karesine { $digits } gelir.
why-pincer = { $own } gelirse { $cell } karesi { $digit } olur.
why-w-wing = Bunların her biri ilk iki kareden birini görüyor; o iki kare birden { $digit } olamaz.
why-arms = { LOCATIVE($square) } { $digit } yalnızca { DATIVE($one) } ya da { DATIVE($other) } gelebilir.
why-empty-rectangle = { $near } karesi { $digit } ise bölgedeki { $digit }, { DATIVE($arm) } kalır; değilse { $far } karesi { $digit } olur. İki durumda da elenen bir kare { $digit } olamaz.
why-colours = { GENITIVE($digit) } yalnızca iki yeri olan satır, sütun ve bölgeleri izle, bu yerleri sırayla iki renge boya. { $digit } ya ilk renge ({ $one }) ya da ikinciye ({ $other }) gelir.
why-colour-trap = İki rengi birden gören bir kare { $digit } olamaz.
why-colour-clash = Ama { $cells } birbirini görüyor; demek ki ilk renk olamaz.

why-more-colours = İkinci bir zinciri de boya: { $digit } ya üçüncü renge ({ $one }) ya da dördüncüye ({ $other }) gelir.
why-colours-meet = İlk renkle üçüncü renk birbirini görüyor; demek ki { $digit } ikinci ya da dördüncü renkte. Bu ikisini birden gören kare { $digit } olamaz.
why-sees-both-colours = İlk renk hem üçüncü hem dördüncü rengi görüyor; demek ki { $digit } olamaz.
why-dual = Aynı karelerden bir tane daha çıkıyor.

## Groups

set-of = { $cells } kümesi ({ $digits })
digit-in = { $digit } rakamı { LOCATIVE($cells) }
group-link = { $first ->
        [0] { $digit } rakamı { LOCATIVE($from) } değilse
       *[other] O zaman { $digit } rakamı { LOCATIVE($from) } olamaz;
    } { LOCATIVE($unit) } { DATIVE($to) } gelir.
set-link = { $first ->
        [0] { $set } { $lost } rakamını almazsa
       *[other] O zaman { $set } { $lost } rakamını alamaz;
    } öteki bütün rakamlarını kullanır ve { $digit } rakamı { DATIVE($to) } gelir.
set-in-chain = { $first ->
        [0] { $set } { $lost } rakamını almazsa
       *[other] O zaman { $set } { $lost } rakamını alamaz;
    } öteki bütün rakamlarını kullanır; { $digit } bu kümededir.
why-either-group = Demek ki ya { $one } ya da { $other }; iki durumda da elenen ihtimaller silinir.
why-itself = Bu, baştaki varsayımla çelişiyor; demek ki { $claim }.
why-loop = Bu, baştaki varsayımla uyuşuyor: zincir bir halka. Hangi yönde doğru olursa olsun elenen ihtimaller silinir.
why-end-sets = Demek ki ilk ya da son kümede { $digits } var; iki kümedeki bütün yerlerini gören kareye gelemez.
why-petal = { $own } gelirse { $set } onu alamaz ve { $digits } bu kümeye gelir.
why-blossom = Öyleyse { $digits } için, bu kümelerdeki bütün yerlerini gören kareler elenir.

## Uniqueness

why-no-givens = { $cells } karelerinin hiçbiri baştan verilmemiş.
why-last-corner = Öyleyse { $cell } karesi bu dikdörtgeni tamamlamamalı.

why-rectangle = { $cells } karelerine yalnızca { $digits } gelseydi bu ikisi yer değiştirebilir, bulmacanın iki çözümü olurdu.
why-one-corner = Üç köşede başka ihtimal yok; öyleyse { $cell } karesine başka bir rakam gelmeli.
why-extra-digit = Bu karelerde bunlardan başka tek ihtimal { $digit }.
why-roof-set = Demek ki { $roof } karesine { $extras } gelir. O kare ile { $helpers }, { $places } { $digits } rakamlarını paylaşır.
why-roof-locked = { LOCATIVE($unit) } { $digit } yalnızca { $roof } karesine gelebilir; birine { $other } gelirse o dikdörtgen oluşur.
why-cross = Dikdörtgenin satır ve sütunlarında { $digit } yalnızca köşelere gelebilir. { $roof } karesine { $digit } gelirse ikisi birden { $digit }, öteki iki köşe { $other } olur.
why-hidden-rectangle = { $opposite } karesinde yalnızca bu ikisi var; { GENITIVE($corner) } satırında ve sütununda { $digit } yalnızca köşelere gelebiliyor. { $corner } karesine { $other } gelirse o dikdörtgen oluşur.
why-bug = { $cell } dışındaki her boş karenin iki ihtimali var. Oradaki { $digit } olmasaydı her rakamın da her satır, sütun ve bölgede tam iki yeri olurdu; böyle bir tablonun tek çözümü olamaz. Demek ki { $cell } karesine { $digit } gelir.

## Sets and trials

why-set = { $first ->
        [0] İlk kümede
       *[other] İkinci kümede
    } ({ $cells }) yalnızca { $digits } var.
why-sets = İkisinde de rakamlar karelerden bir fazla; yani her küme yalnızca bir rakamdan vazgeçebilir. { $count ->
        [one] İki kümedeki { $shared } ihtimalleri birbirini gördüğünden kümelerden biri { ABLATIVE($shared) } vazgeçer ve öteki bütün rakamlarını kullanır. Öyleyse kümelerden birinde { $removed } var; bu ihtimalin iki kümedeki bütün yerlerini gören kareye gelemez.
       *[other] { $shared } rakamlarının her biri yalnızca bir kümeye gelebilir; öyleyse her küme birini alır ve öteki bütün rakamlarını kullanır. { $removed } için, kümelerdeki bütün yerlerini gören kareler elenir.
    }
why-core = { $core } kareleri hem { LOCATIVE($line) } hem { LOCATIVE($square) }.
why-helpers = Bunlara aynı satırdan ya da sütundan { ACCUSATIVE($in_line) }, bölgeden { ACCUSATIVE($in_box) } ekle: bu karelerin rakamları onları doldurmaya ancak yetiyor, yani hepsi kullanılır.
why-sue-de-coq = Böylece { LOCATIVE($line) } { $line_digits }, { LOCATIVE($square) } { $box_digits } bu karelere gelir.
why-suppose = { $cell } karesine { $digit } geldiğini varsay.
forced-in-unit = { $placement } ({ LOCATIVE($unit) } tek yer)
why-forced = O zaman sırayla şunlar gelmek zorunda: { $placements }.
why-dead-cell = Ama bu durumda { $cell } karesine hiçbir rakam gelemez.
why-dead-digit = Ama bu durumda { LOCATIVE($unit) } { DATIVE($digit) } yer kalmaz.
why-refuted = O zaman { $cell } karesine { $digit } gelemez; gelseydi { $count ->
        [0] {""}
       *[other] sırayla { $placements } olur ve{" "}
    }{ $end } kalmazdı.
end-in-cell = { $cell } karesine rakam
end-in-unit = { LOCATIVE($unit) } { DATIVE($digit) } yer
why-search = Bu adım akıl yürütmeyle değil, aramayla bulundu: { $cell } karesinde { $digits } tek tek denendi ve sonuna kadar izlendi.

## Checking

check-unique = Bu bulmacanın tek çözümü var.
check-entries = Yazdıklarının hepsi doğru; { $count } kare kaldı.
check-solved = Bütün kareler dolu ve doğru.
answer-changes-givens = Cevapta, { $cells } { $count ->
        [one] karesinde verilen rakam
       *[other] karelerinde verilen rakamlar
    } değiştirilmiş.
answer-unfinished = Cevapta { $count } kare boş kalmış.
check-multiple = Bu bulmacanın birden çok çözümü var.
repairs = { $count ->
        [one] Şu düzeltmeyle tek çözüm kalıyor:
       *[other] Şu { $count } düzeltmenin her biriyle tek çözüm kalıyor. En olası olanlar başta; kaynağınla karşılaştır:
    }
repairs-too-few = Verilen rakam çok az: { $count } tane. Kalanları da gir.
repairs-none = Tek bir rakamı değiştirmek yetmiyor; en az iki rakam yanlış ya da eksik. Bulmacayı kaynağınla satır satır karşılaştır.
repairs-unfinished = Düzeltme araması yarıda kaldı; başka düzeltmeler de olabilir.
repair-add = { $cell } karesine { $new } ekle.
repair-remove = { $cell } karesindeki { ACCUSATIVE($old) } sil.
repair-change = { $cell } karesine { $old } yerine { $new } yaz.
repair-move = { $from } karesindeki { ACCUSATIVE($digit) } { $to } karesine taşı.
repair-swap = { $from } ve { $to } karelerindeki rakamların yerini değiştir.
repair-symmetric = Böylece verilenler simetrik de olur.
solutions-differ = Çözümlerden ikisi yalnızca { $cells } karelerinde ayrılıyor:

## Generating

level = { $level ->
        [easy] Kolay
        [medium] Orta
        [hard] Zor
        [expert] Uzman
       *[extreme] Çok zor
    }
impossible-off-scale = Böyle bir zorluk puanı yok. Ölçekte 4.5'in altında yalnızca 1.0, 1.2, 1.5, 1.7, 1.9, 2.0, 2.3, 2.5 ve 2.6'dan sonra çift ondalıklar var; 6.3 ile 6.4 de yok.
impossible-classic-only = Bu yalnızca klasik Sudoku için geçerli: öteki türlerin düzeyi vardır ama zorluk puanı yoktur; karıştırılamazlar, aramayla ya da tek çözüme dayanan tekniklerle de çözülmezler.
impossible-together = Böyle bir bulmaca yok: istenen düzey, zorluk puanı ve teknik birbiriyle çelişiyor. Yalnızca birini iste.
impossible-four-variant = hamle bu kurallarla en çok “{ $level }” düzeyinde 4×4 bulmaca üretir. Daha kolay bir düzey ya da teknik seç, veya daha büyük bir boyut dene.
impossible-four = Bu kadar zor bir 4×4 bulmaca yok: hepsi ilk iki teknikle, son boş kare ve eksik rakamlarla çözülür; hiçbirinin puanı 1.5'i geçmez. Daha büyük bir boyut seç.
impossible-never-needed = { $name }: hiçbir 6×6 bulmacada bu teknik gerekmez, çünkü bu boyutta aynı ihtimalleri hep daha kolay bir teknik de siler. Daha büyük bir boyut seç.
impossible-clues = Böyle bir bulmacada o sayıda rakam verilemez. En az { $fewest }, en çok { $most } iste.
short-of = { $made ->
        [0] Böyle bir bulmaca bulunamadı.
       *[other] İstenen { $count } bulmacadan yalnızca { $made } tanesi bulunabildi.
    }
short-too-rare = Böyle bulmacalar varsa da çok seyrek.
short-clues = Verilen rakam sayısı için daha geniş bir aralık seç: 9×9 bulmacaların çoğunda 22 ile 30 arasındadır; çok daha fazlası yalnızca kolaylarda olur.
short-too-few = Aramada hep aynı bulmacalar çıkıyor; başkası kalmamış gibi.
short-stopped = Süre doldu.
