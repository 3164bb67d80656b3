## The position

one-heap = Tek yığında { $stones } taş var.
heaps = Yığınlarda { $heaps } taş var.
from-one-heap = { $heaps ->
        [1] Her hamlede
       *[other] Her hamlede bir yığından
    }
rule-limit = { from-one-heap } { $limit ->
        [1] 1 taş
       *[other] en az 1, en çok { $limit } taş
    } alınır.
rule-any = { from-one-heap } istenildiği kadar taş alınır.
rule-listed = { from-one-heap } { $takes } taş alınır.
rule-stuck = Hamle yapamayan { $ending ->
        [misere] kazanır
       *[normal] kaybeder
    }.
rule-ending = Son taşı alan { $ending ->
        [misere] kaybeder
       *[normal] kazanır
    }.

## Who wins

move = { $heaps ->
        [1] { $take } taş al, { $left } kalsın
       *[other] { $heap }. yığından { $take } taş al, { $left } kalsın
    }
over = Yapılacak hamle kalmadı; sırası gelen oyuncu { $ending ->
        [misere] kazandı
       *[normal] kaybetti
    }.
mover-wins-one = Sırası gelen oyuncu kazanır. Kazandıran tek hamle var: { $only }.
mover-wins-several = Sırası gelen oyuncu kazanır. Kazandıran { $count } hamle var:
opponent-wins =
    Rakibi hata yapmazsa sırası gelen oyuncu kaybeder.
    En iyisi oyunu uzatmak: { $advice }.

## Why, with one heap

why-small-heap = { $ending ->
        [normal] Tek hamlede bütün yığını, yani son taşı da alabilirsin.
       *[misere] { $outcome ->
            [won] Tek taş bırak; rakibin onu almak zorunda kalır.
           *[lost] Tek taş kaldı ve onu almak zorundasın.
        }
    }
meant-21 = 21 oyununda bir hamlede en çok 3 taş alınır; onun için --limit 3 ekleyin.
why-rounds =
    Bir oyuncu kaç taş alırsa alsın, öteki bunu { DATIVE($round) } tamamlayabilir.
    Bu yüzden kazanan, rakibine hep { $ending ->
        [misere] { GENITIVE($round) } katından bir fazla
       *[normal] { GENITIVE($round) } katı kadar
    } taş bırakır.
why-remainder = Burada { $stones } = { $rounds } × { $round } + { $remainder }, yani kalan { $remainder }.
stops = { $outcome ->
        [won] Sırayla şunları bırak: { $stops }.
       *[lost] Sana bırakılan da tam böyle bir sayı. Rakibin sırayla şunları bırakabilir: { $stops }.
    }

## Why, with several heaps

counted = { $counted ->
        [heaps] yığın
        [values] değer
       *[remainders] kalan
    }
why-remainders =
    Her hamle { DATIVE($round) } tamamlanabilir; bu yüzden yalnızca yığınların { DATIVE($round) } bölümünden kalanlar önemli.
    Kalanlar: { $remainders }.
why-powers = Her { counted } 1'lik, 2'lik, 4'lük gibi gruplara ayrılır ve her gruptan kaç tane olduğu sayılır:
table-heap = { $heap }. yığın
table-count = adet
table-odd = tek
odd-columns = { $count ->
        [one] { $columns } taşlık grupların sayısı tek.
       *[other] { $columns } taşlık grupların sayıları tek.
    }
odd-marked = İşaretli grupların sayıları tek.
choose-heap = { $count ->
        [one] İçinde { $largest } taşlık grup olan bir yığın seç ve o grubu al.
       *[other]
            Bunların en büyüğü olan { $largest } taşlık grup hangi yığında varsa onu seç.
            Öteki yığınların gruplarını eşleştir. Açıkta kalanlar kaç ediyorsa seçtiğin yığın da o kadar olsun.
    }
counted-of = { $counted ->
        [values] değeri
       *[remainders] kalanı
    }
even-out = Hepsini çift yapmak için { $heap }. yığının { counted-of } { $value } yerine { $wanted } olmalı.
even-out-take = { $left } taşlık bir yığının { counted-of } budur; öyleyse { $heap }. yığından { $take } taş al.
even-out-ask = Bunun için kaç taş almalısın?
why-unbalanced =
    { $odd } Kazandıran hamle her gruptan çift sayıda bırakır.
    Rakibin en az birini bozmak zorundadır; sen de yeniden çift yaparsın.
why-balanced =
    Her gruptan çift sayıda var; hangi hamleyi yaparsan yap en az birinin sayısı tek olur.
    Rakibin de her seferinde hepsini yeniden çift yapabilir.
why-odd-ones =
    Her { counted } 0 ya da 1 ve son taşı alan kaybediyor. Bu durumda kazanan,
    rakibine hep yalnızca 0'lar ve tek sayıda 1 bırakır.
    { $outcome ->
        [won] Şu an { $ones } tane, yani çift sayıda 1 var; bunu tek yapabilirsin.
       *[lost] Şu an { $ones } tane, yani tek sayıda 1 var; hangi hamleyi yaparsan yap bu düzen bozulur.
    }
count-ones = Şu an 1 sayılan { $ones } yığın var. Hamlen bu sayıyı artırmalı mı, azaltmalı mı, yoksa değiştirmemeli mi?
or-second-large = Ya da ikinci bir yığının kalanını da 1'den büyük yap; 4'lük, 2'lik ve 1'liklerden çift sayıda bırak.
why-last-large =
    1'den büyük tek bir { counted } var ve son taşı alan kaybediyor; kural burada değişir:
    geriye yalnızca 0'lar ve tek sayıda 1 bırak.
why-misere-later =
    Son taşı alan kaybettiği için oyunun sonunda kural değişir: 1'den büyük tek bir
    { counted } olduğunda geriye yalnızca 0'lar ve tek sayıda 1 bırak.

## Listed amounts

undecided = Bu konum için bilinen bir formül yok; arama da sonuca varamadan bitti.
time-ran-out = Sona varmadan süre doldu.
why-lost-heaps = { $ending ->
        [misere] Boş yığından başlayarak bakılır: hamlesi kalmayan kazanır; hamlesi olup da hiçbiri kayıp bir yığına götürmeyen yığın kayıptır.
       *[normal] Boş yığından başlayarak bakılır: hiçbir hamlesi kayıp bir yığına götürmeyen yığın kayıptır.
    } Kayıp yığınlar: { $lost }; kazanan, rakibine hep bunlardan birini bırakır.
why-values =
    Her yığın, Grundy değeri kadar taşı olan bir Nim yığını gibi oynanır.
    Değerler: { $values }.
why-searched =
    Bu miktarlarla, son hamleyi yapanın kaybettiği oyun için bilinen bir formül yok;
    bu yüzden oyun sonuna kadar tarandı.
period = Düzen { $start ->
        [0] {""}
       *[other] { $start } taşlık yığından başlayarak{" "}
    }her { $length } taşta bir tekrarlanır.
period-unproved = Ayrılan sürede bir periyot kanıtlanamadı.
period-none = Değerler hiç tekrarlanmaz.
table-misere = Bu değerler tek yığın içindir; son hamleyi yapan kaybettiğinde birkaç yığının değeri toplanamaz.
table-cut = Tablo { $count } yığından sonra kesiliyor.
row-heap = yığın
row-outcome = sonuç
row-grundy = Grundy
letter-won = +
letter-lost = -
table-legend = +: sırası gelen kazanır. -: sırası gelen kaybeder. { $ending ->
        [misere] Hamlesi olmayan yığının değeri 1'dir; ötekilerin değeri, hiçbir hamlesiyle varılamayan en küçük değerdir.
       *[normal] Bir yığının Grundy değeri, hiçbir hamlesiyle varılamayan en küçük değerdir.
    }
