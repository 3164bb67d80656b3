## The rules

count-rules = Sırayla { DATIVE($target) } kadar sayılır; sırası gelen { $limit ->
        [1] sıradaki sayıyı
       *[other] en az 1, en çok { $limit } sayı
    } söyler. { $target } diyen { $ending ->
        [misere] kaybeder
       *[normal] kazanır
    }.
bot-starts = Burada başlayan, rakibi hata yapmazsa kaybeder; bu yüzden bot başlıyor.

## Playing

who = { $who ->
        [you] Sen
        [bot] Bot
        [opponent] Rakibin
        [first] 1. oyuncu
       *[second] 2. oyuncu
    }
person = { $who ->
        [you] n
       *[other] {""}
    }
winner = { $who ->
        [you] Kazandın!
       *[other] { who } kazandı.
    }
turn = Sıra { $who ->
        [you] sende
        [bot] botta
        [opponent] rakibinde
        [first] 1. oyuncuda
       *[second] 2. oyuncuda
    }.
standing-count = { $said ->
        [0] { $tense ->
            [is] Henüz hiç sayı söylenmedi.
           *[was] Henüz hiç sayı söylenmemişti.
        }
       *[other] En son { $said } { $tense ->
            [is] söylendi
           *[was] söylenmişti
        }.
    }
standing-heap = Yığında { $stones } taş { $tense ->
        [is] var
       *[was] vardı
    }.
standing-heaps = Yığınlarda { $heaps } taş { $tense ->
        [is] var
       *[was] vardı
    }.
said = { who } { $numbers } dedi{ person }.
took = { who } { $heaps ->
        [1] {""}
       *[other] { $heap }. yığından{" "}
    }{ $take } taş aldı{ person }, { $left } kaldı.
stop-on = { LOCATIVE($number) } dur
prompt-count = { ABLATIVE($first) } başlayarak sayılarını ya da yalnızca sonuncusunu yaz:
prompt-heap = Kaç taş alıyorsun?
prompt-heaps = Hangi yığından kaç taş? 2:3 yazarsan 2. yığından 3 taş alırsın.
refuse-over = Oyun bitti.
refuse-count = Saymaya { ABLATIVE($first) } başla ve en geç { LOCATIVE($last) } dur.
refuse-heap = { $heaps ->
        [1] Yalnızca bir yığın var.
       *[other] Yığınlar 1'den { DATIVE($heaps) } kadar numaralı.
    }
refuse-stones = { $heaps ->
        [1] Yığında
       *[other] { $heap }. yığında
    } { $stones ->
        [0] hiç taş kalmadı
       *[other] yalnızca { $stones } taş var
    }.
refuse-nothing = En az bir taş almalısın.
refuse-amount = { $take } taş alamazsın.

## Hints

rule-count = { ABLATIVE($goal) } geriye doğru her adımda { $round } eksilterek say ve hep o sayılardan birinde dur.
rule-multiple = Rakibine { $ending ->
        [misere] { GENITIVE($round) } katından bir fazla
       *[normal] { GENITIVE($round) } katı kadar
    } taş bırak.
rule-finish = { $ending ->
        [misere] Son taşı rakibine aldır.
       *[normal] Son taşı alabileceğin bir hamle ara.
    }
rule-remainders = Her yığını { DATIVE($round) } bölümünden kalan kadar say.
rule-even = Yığınları 4'lük, 2'lik ve 1'lik (gerekirse 8'lik ve daha büyük) gruplara ayır; her birinden çift sayıda bırak.
rule-ones = Son taşı alan kaybediyor; artık 1'den büyük yığın bırakma; 1'lik yığınların sayısı da tek olsun.
rule-backwards = { $ending ->
        [misere] Sondan geriye doğru düşün: hamlesi kalmayan kazanır; hamlesi olup da her hamlesi rakibe kazandıran konum kayıptır.
       *[normal] Sondan geriye doğru düşün: her hamlesi rakibe kazandıran konum kayıptır.
    } Rakibine kayıp bir konum bırak.
rule-grundy = Her yığını Grundy değeri kadar say, bunları 4'lük, 2'lik ve 1'lik gruplara ayır; her birinden çift sayıda bırak.
working-count = O sayılar: { $stops }.
hint-move = Kazandıran bir hamle: { $advice }.
hint-lost = Burada bunu sağlayan hamle yok; rakibin hata yapmazsa kaybedersin. Oyunu uzat ve hatasını bekle: { $advice }.
twinless = { $count ->
        [0] Her grubun bir eşi var.
       *[other] Eşi olmayan gruplar: { $groups }.
    }

## Review

review-flawless = Kazanma fırsatını hiç kaçırmadın. Güzel oynadın.
review-so-far = Buraya kadar kazanma fırsatını hiç kaçırmadın.
review-no-chance = Hata yapmadın; kazanabileceğin bir konum hiç eline geçmedi.
review-none = Kazanma fırsatı hiç kaçırılmadı.
review-yours = Kazanma fırsatını { $count } kez kaçırdın.
review-theirs = Kazanma fırsatı { $count } kez kaçırıldı.
mistake-decisive = { $who ->
        [you] Oyun { $ply }. hamlede elinden kaçtı.
       *[other] Oyunu { $ply }. hamle belirledi.
    }
mistake-unfinished = { $ply }. hamlede kazandıran bir hamlen vardı, ama başkasını seçtin.
mistake-earlier = { $ply }. hamlede kazanma fırsatı kaçtı, ama sonra yeniden doğdu.
better-multiple = Yığında { $stones } taş vardı; { $take } { $who ->
        [you] alsaydın
       *[other] alınsaydı
    } { $left } kalacaktı, yani { $ending ->
        [misere] { GENITIVE($round) } katından bir fazla
       *[normal] { GENITIVE($round) } katı
    }.
better = Kazandıran { $count ->
        [one] hamle şuydu
       *[other] hamleler şunlardı
    }: { $advice }.
remember = Kural: { $rule }

## Lessons

right = Doğru! Rakibin artık ne yaparsa yapsın kazanabilirsin.
right-last = Doğru! Kazandın.
try-again = O zaman rakibin { $left ->
        [0] kalan { $take } taşı alır ve kazanır
       *[other] { $heaps ->
            [1] {""}
           *[other] { $heap }. yığından{" "}
        }{ $take } taş alır ve sonunda kazanır
    }. Bir daha dene.
try-again-last = Böyle { $left ->
        [0] son taşı sen alır
       *[other] son hamleyi sen yapar
    } ve kaybedersin. Bir daha dene.
drill = Oyunu sonuna kadar oyna; her hamlende kazanmayı garantile.

lesson-count-back = Sondan geriye saymak
lesson-count-back-1 =
    İki oyuncu bir yığından sırayla 1, 2 ya da 3 taş alır; son taşı alan kazanır. İşin kolay olduğu
    yerden, oyunun sonundan başlayalım. Tek hamlede kazanabilir misin?
lesson-count-back-2 =
    Sıra sendeyken 1, 2 ya da 3 taş varsa kazanırsın. 4 taş varsa kaybedersin, çünkü ne alırsan al
    1, 2 ya da 3 taş bırakırsın. Öyleyse rakibine kaç taş bırakmalısın?
lesson-count-back-3 =
    4 bırakmayı garantilemek için önce 8 bırak. Rakibin 1 alırsa sen 3, 2 alırsa 2, 3 alırsa 1
    alırsın; ikinizin toplamı hep 4 eder.
lesson-count-back-4 =
    Dörder dörder saymayı sürdür: 4, 8, 12… Bunlara güvenli sayılar diyoruz, çünkü birini bırakan
    kazanmayı garantiler. Şimdi bütün oyunun ilk hamlesini bul.
lesson-count-back-5 =
    İşte baştan sona bir oyun. Sen 1 alıp 20 bırakırsın. Rakibin 2 alır, sen de 2 alıp 16
    bırakırsın. Sonra o 1, sen 3: 12 kalır; o 3, sen 1: 8 kalır; o 2, sen 2: 4 kalır. Artık o kaç
    alırsa alsın, gerisini sen alırsın. Şimdi bir oyunu da sen bitir.
lesson-count-back-summary = Sırayla 20, 16, 12, 8, 4 ve 0 bırak. İlk hamlenden sonra rakibinin aldığını hep 4'e tamamla.

lesson-counting = 21'e kadar saymak
lesson-counting-1 =
    Bu oyun taş olmadan, yüksek sesle sayarak da oynanır. Her oyuncu sıradaki 1, 2 ya da 3 sayıyı
    söyler. Henüz söylenmemiş sayılar taşların yerini tutar; öyleyse onlardan 4 tane bırak.
lesson-counting-2 =
    21'den geriye dörder dörder say: 17, 13, 9, 5, 1. Hep bu sayılarda durursan 21'i sen söylersin.
lesson-counting-summary =
    Şu sayılarda dur: 1, 5, 9, 13, 17 ve 21. Bunlardan birinde senden önce rakibin durursa yalnızca
    bir sayı söyle ve hatasını bekle.

lesson-multiples = Sınır değişince
lesson-multiples-1 =
    Artık bir hamlede en çok 5 taş alınıyor. Rakibinin tek hamlede bitiremeyeceği, ama ardından senin
    bitirebileceğin yığın kaç taştır? Onu bırak.
lesson-multiples-2 =
    Rakibin kaç taş alırsa alsın bunu 6'ya, yani sınırın bir fazlasına tamamlayabilirsin. Demek ki
    güvenli sayılar 6, 12, 18…
lesson-multiples-3 =
    Büyük yığınlar için kısa bir yol var: taş sayısını sınırın bir fazlasına böl ve kalan kadar taş al.
lesson-multiples-summary =
    Rakibine, sınırın bir fazlasının katı kadar taş bırak. Böyle bir sayı sana bırakılırsa bir taş
    al ve rakibinin hatasını bekle.

lesson-misere = Son taşı alan kaybedince
lesson-misere-1 = Artık son taşı alan kaybediyor. Rakibinin önünde kaç taş kalmasını istersin?
lesson-misere-2 = Amacın 1 taş bırakmak. İki hamle yine hep 4'e tamamlanabilir; öyleyse 1'den başlayıp dörder dörder say.
lesson-misere-3 = Güvenli sayılar 1, 5, 9…, yani 4'ün katlarından bir fazlası.
lesson-misere-summary =
    Son taşı alan kaybediyorsa o taşı aklından bir kenara koy ve ondan öncekini almak için oyna: her
    zamankinden bir fazla taş bırak.

lesson-heaps = 4'lük, 2'lik ve 1'lik gruplar
lesson-heaps-1 =
    Artık birkaç yığın var; bir hamlede tek bir yığından istediğin kadar taş alırsın. İki yığın
    eşitse rakibinin her hamlesini öteki yığında aynen tekrarlayabilirsin; son taş senin olur.
lesson-heaps-2 =
    Daha çok yığın varsa her birini büyükten başlayarak 4'lük, 2'lik ve 1'lik gruplara ayır; her
    gruptan en çok bir tane olsun: 5 = 4 + 1, 3 = 2 + 1. Her grubun kendi boyunda bir eşi olursa
    yine tekrarlayabilirsin. Burada 1'liğin de 2'liğin de eşi yok; üçüncü yığında onların eşlerini
    bırak.
lesson-heaps-3 =
    Charles Bouton 1901'de bütün sırrın eşlerde olduğunu kanıtladı: rakibinin her hamlesi bir çifti
    bozar, sen de bunu her zaman düzeltebilirsin. Burada 3 = 2 + 1, 5 = 4 + 1 ve 7 = 4 + 2 + 1.
    4'lükleri, 2'likleri ve 1'likleri eşleştir. Hangi grup açıkta kalıyor?
lesson-heaps-4 =
    Hangi yığından, kaç taş? Bir yığını elinle kapat ve ötekilerde hangi grupların eşi olmadığına
    bak. Kapattığın yığında yalnızca o grupları bırak. 7'yi kapatırsan 2 ile 4 + 2 görünür; öyleyse
    orada 4 bırak. Şimdi aynısını başka bir yığınla dene.
lesson-heaps-5 =
    Kapattığın yığın küçük gelebilir; o zaman başka birini kapat. 4'ü kapatırsan 2 + 1 ile 4 + 2
    görünür; oraya 5 gerekirdi. Uygun yığını bul ve oyunu sonuna kadar oyna.
lesson-heaps-summary =
    4'lüklerden de 2'liklerden de 1'liklerden de çift sayıda bırak. Daha büyük bir yığında 8'lik de
    bulunur: 13 = 8 + 4 + 1. Hamleyi bulmak için bir yığını kapat ve ötekilerin gruplarını eşleştir.
    Açıkta kalanlar kaç ediyorsa kapattığın yığında o kadar taş bırak.
