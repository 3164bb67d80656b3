## Names and rules

jigsaw = Bölgesel
diagonal = Köşegen
odd-even = Tek-çift
consecutive = Ardışık
killer = Toplamlı
rule-jigsaw = Kalın çizgiyle çevrili her bölgede her rakam bir kez bulunur.
rule-diagonal = İki uzun köşegende de her rakam bir kez bulunur.
rule-odd-even = Çerçeveli karelere çift, çemberli karelere tek rakam gelir.
rule-consecutive = Aralarında çubuk olan iki komşunun farkı 1'dir.
rule-consecutive-stress = Aralarında çubuk olmayan komşular ardışık olamaz.
rule-killer = Kesik çizgili bir kafesteki rakamların toplamı, köşesindeki küçük sayıdır.
rule-killer-stress = Bir kafeste aynı rakam iki kez bulunmaz.
rule-split-cages = Aynı harfi taşıyan parçalar birlikte tek bir kafestir.
legend-jigsaw = Kalın çizgiler bölgeleri gösterir.
legend-diagonal = Üstünde ╲ ya da ╱ olan kareler köşegendir; orada da her rakam bir kez bulunur.
legend-odd-even = Üstünde ■ olan kare çift, ○ olan kare tektir.
legend-consecutive = Aralarında ◆ olan komşular ardışıktır, ötekiler değildir.
legend-killer = Çizgiler kafesleri çevreler; kafes ┅ ve ┇ üzerinden devam eder. Toplamı üstünde yazar, içinde rakam tekrarlanmaz.

## A cell's marks, for a screen reader

spoken-region = { $number }. bölge
spoken-diagonal = köşegende
spoken-even = çift
spoken-odd = tek
spoken-bars = { $cells } ile arasında çubuk var
spoken-cage = toplamı { $sum } olan kafes: { $cells }

## Units

falling-diagonal = sol üstten inen köşegen
rising-diagonal = sol alttan çıkan köşegen
region-at = { $cell } karesiyle başlayan bölge
region-in-words = { $row } ile { GENITIVE($column) } kesiştiği karede başlayan bölge

## Broken rules, and miscopied ones

breach-even = { $cell } karesi çift olmalı, ama içinde tek rakam var.
breach-odd = { $cell } karesi tek olmalı, ama içinde çift rakam var.
breach-bar = { $cells } arasında çubuk var, ama rakamları ardışık değil.
breach-no-bar = { $cells } ardışık, ama aralarında çubuk yok.
breach-repeat = { $cells } aynı kafeste, ama rakamları aynı.
breach-sum = { $cell } karesiyle başlayan kafesteki rakamlar { $found } ediyor; oysa kafesin tamamı { $sum } etmeli.
amend-sum = { $cell } karesiyle başlayan kafesin toplamını { $old } yerine { $new } yap.
amend-bar = { $cells } arasına çubuk koy.
amend-no-bar = { $cells } arasındaki çubuğu kaldır.
amend-even = { $cell } karesini çift olarak işaretle.
amend-odd = { $cell } karesini tek olarak işaretle.
amend-join-region = { $cell } karesini { $other } karesinin bölgesine al.
amend-swap-regions = { $cell } ile { $other } karelerinin bölgelerini değiş tokuş et.
amend-join-cage = { $cell } karesini { $other } karesinin kafesine al.
amend-leave-cage = { $cell } karesini { $other } karesinin kafesinden çıkar.
amend-swap-cages = { $cell } ile { $other } karelerinin kafeslerini değiş tokuş et.
amend-none = Tek başına yeten bir düzeltme bulunamadı. Rakamları, çizgileri ve işaretleri kaynağınla karşılaştır; eksik bir kural olup olmadığına da bak.
fault-region-size = { $cell } karesinin bölgesinde { $count } kare var; { $side } olmalı.
fault-cage-size = { $cell } karesinin kafesinde { $count } kare var, oysa yalnızca { $side } farklı rakam var.
fault-cut-off = { $count ->
        [one] { $cells } karesi, bölgesinin geri kalanından kopuk.
       *[other] { $cells } kareleri, bölgelerinin geri kalanından kopuk.
    }
fault-uncaged = Toplamlar bütün tabloya yetiyor, ama { $cells } hiçbir kafeste değil.
fault-overlap = { $cell } karesi iki kafeste birden.
fault-cage-sum = { $cell } karesinin kafesinde toplam { $sum } yazıyor, oysa bu karelerin toplamı en az { $least }, en çok { $most } olabilir.
fault-total = Kafeslerin toplamı { $found }, oysa bütün tablodaki rakamların toplamı { $expected }.

## Reasons

why-blocked-in-cage = { DATIVE($cell) } { $digit } gelemez, çünkü kafesinde zaten var.
why-cage = { $count ->
        [one] { $cells } karesi tek başına bir kafes; toplamı { $sum }.
       *[other] { $cells } karelerinden oluşan kafesin toplamı { $sum }.
    }
why-cage-filled = Dolu kareleri { $filled } ediyor.
why-leaves = { $cells } karelerine toplam { $rest } kalıyor.
why-cage-sets = Oraya gelebilen farklı rakamlarla bu ancak { $sets } olabilir.
why-cage-many-sets = Oraya gelebilen farklı rakamlarla bu toplamı veren { $count } seçeneği yaz.
why-unused = Hiçbir seçenekte kullanılmayan ihtimaller silinir.
why-cage-claim = Her seçenekte { $digits } var; { $count ->
        [one] bu rakamın
       *[other] bunlardan birinin
    } kafesteki bütün yerlerini gören kareye o rakam gelemez.
why-total = { LOCATIVE($units) }ki rakamların toplamı { $total }.
why-cages-cover = Oradaki kafeslerin toplamı { $sum }; bu kafesler { $shape ->
        [inside] { $inside } dışındaki bütün kareleri kaplıyor.
        [outside] hepsini kaplıyor, { DATIVE($outside) } de taşıyor.
       *[both] { ACCUSATIVE($inside) } dışarıda bırakıyor, { DATIVE($outside) } ise taşıyor.
    }
why-count-digits = Bu karelerde yazılı rakamları da hesaba kat.
why-equal-sums = Demek ki şu iki toplam eşit: { $one }; { $other }.
why-exceeds = Demek ki { LOCATIVE($more) }ki toplam, { LOCATIVE($less) }kinden { $by } fazla.
why-bar = { $cell } karesiyle { LOCATIVE($other) }ki { $digit } arasında çubuk var; oraya onun bir fazlası ya da bir eksiği gelir.
why-cell-is = { $cell } karesi { $digits }.
why-across-bar = { $cells } ile arasında çubuk var; oraya onun bir fazlası ya da bir eksiği gelir.
why-across-no-bar = { $cells } ile arasında çubuk yok; oraya ne aynı rakam gelebilir, ne bir fazlası, ne de bir eksiği.
why-run = { $cells } çubuklarla art arda bağlı. Aynı rakama dönülemeyeceği için birer birer artar ya da azalırlar.
why-runs = Yalnızca { $runs } sığıyor.
why-marked = { $cells } { $count ->
        [one] karesi
       *[other] kareleri
    } { $parity ->
        [even] çift olarak işaretli; oraya tek
       *[odd] tek olarak işaretli; oraya çift
    } rakam gelemez.
why-parity-count = { LOCATIVE($unit) } { $cells } kareleri { $parity ->
        [even] çift olmak zorunda. Oradaki bütün çift rakamları bunlar alır; öteki kareler tektir.
       *[odd] tek olmak zorunda. Oradaki bütün tek rakamları bunlar alır; öteki kareler çifttir.
    }
why-sight = Bunların hepsini birden gören kare { $digit } olamaz.
why-leftovers = { $lines } ile oradaki { $count } bölgede aynı rakamlar var. Bölge sınırı { ACCUSATIVE($inside) } dışarıda bırakıyor, buna karşılık { DATIVE($outside) } taşıyor.
why-same-digits = Öyleyse artan karelerle taşan karelerde aynı rakamlar var; iki tarafa da yalnızca { $digits } gelebiliyor.
