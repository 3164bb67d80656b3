# Each technique's name, other names that flags accept, and its lesson.

rules = Kurallar
rules-aliases = klasik, nasıl oynanır
rules-lesson =
    Boş kareleri öyle doldur ki her satırda, her sütunda ve her bölgede her rakam tam bir kez
    bulunsun. Verilen rakamlar değişmez. Bulmacanın tek çözümü vardır ve tahmin etmen hiç gerekmez;
    bir rakamı ancak nedenini söyleyebiliyorsan yaz.

full-house = Son boş kare
full-house-aliases = son boş kare
full-house-lesson =
    Bir satırda, sütunda ya da bölgede tek boş kare kaldıysa eksik rakam oraya gelir. 1'den
    başlayarak say; bulamadığın rakamı yaz.

missing-digits = Eksik rakamlar
missing-digits-aliases = satır veya sütundaki eksik rakamlar
missing-digits-lesson =
    Yalnızca iki ya da üç karesi boş olan bir satır ya da sütun bul ve hangi rakamların eksik
    olduğunu söyle. Sonra her birini boş karelerde dene. Rakam o karenin satırında, sütununda ya da
    bölgesinde zaten varsa oraya gelemez; yeri başka bir karedir.

hidden-single = Sıkıştırma
hidden-single-aliases = sıkıştırma tekniği, gizli tekli
hidden-single-lesson =
    Tabloda çok bulunan bir rakam seç. İçinde bu rakam olan satıra ya da sütuna aynısından bir tane
    daha yazamazsın. Bu çizgileri, rakamın eksik olduğu bir bölgeye kadar izle: tek kare açık
    kalıyorsa rakam oraya gelir. Aynı yöntem satırda ve sütunda da işler.

naked-single = Tek ihtimal
naked-single-aliases = çıplak tekli, satır-sütun kesişmesinde tek ihtimal
naked-single-lesson =
    Çoğu dolu bir satırla çoğu dolu bir sütunun kesiştiği kareyi seç. Satırındaki, sütunundaki ve bölgesindeki
    rakamları ele. Geriye tek rakam kalıyorsa onu yaz.

pointing = Satır-sütun etkileşimi
pointing-aliases = satır-sütun etkileşimleri
pointing-lesson =
    Bir rakamın bölgede iki ya da üç yeri kaldığında bu yöntemi hatırla. Bu yerlerin hepsi aynı
    satırda ya da aynı sütundaysa hangi kareye geleceğini bilmesen de çizgisini bilirsin. Rakam, o
    çizginin bölge dışındaki karelerine gelemez. Böylece çoğu zaman komşu bölgede bu rakama tek yer
    kalır.

claiming = Bölgeye kilitleme
claiming-aliases = bölgeye kilitleme
claiming-lesson =
    Satır-sütun etkileşiminin tersidir. Bir rakamın satırda gelebileceği karelerin hepsi aynı
    bölgedeyse o bölgede bu rakamı yalnızca bu satıra yazabilirsin. Sütunlar için de aynısı
    geçerlidir.

naked-pair = Açık ikili
naked-pair-aliases = çıplak çift
naked-pair-lesson =
    Aynı satırda, sütunda ya da bölgede yalnızca aynı iki ihtimali olan iki kare ara. Bu karelerin her
    birine bu rakamlardan biri gelir; bu yüzden ikisi de o satırın, sütunun ya da bölgenin öteki karelerinden silinir.

hidden-pair = Gizli ikili
hidden-pair-aliases = gizli çift
hidden-pair-lesson =
    İki rakam bir satırda, sütunda ya da bölgede yalnızca aynı iki kareye gelebiliyorsa o iki kareyi doldururlar. İki karedeki öteki bütün notlar silinir.

hidden-pair-box = Bölgede gizli ikili
hidden-pair-box-aliases = ikililerden yararlanmak, ihtimalleri yazmak ve ikililerden yararlanmak
hidden-pair-box-lesson =
    Bir rakamın bölgede yalnızca iki yeri kaldıysa ikisine de not yaz. İkinci bir rakam da aynı iki
    kareye düşerse o kareleri dolu say. Böylece üçüncü bir rakama tek yer kalabilir.

hidden-pair-line = Satır ya da sütunda gizli ikili
hidden-pair-line-aliases = gizli ikililer
hidden-pair-line-lesson =
    Bir satırın ya da sütunun bütün ihtimallerini yaz ve her rakamın kaç karede göründüğünü say. İki
    rakam yalnızca aynı iki karede görünüyorsa o karelerdeki öteki notları sil. Çoğu zaman bir
    rakamın yeri ortaya çıkar.

naked-triple = Açık üçlü
naked-triple-aliases = çıplak üçlü
naked-triple-lesson =
    Aynı satırda, sütunda ya da bölgede üç karenin toplam üç ihtimali varsa üç rakam da bu karelere
    gelir. Her karede üçünün birden olması gerekmez. Bu rakamlar diğer karelerden silinir.

hidden-triple = Gizli üçlü
hidden-triple-lesson =
    Üç rakam yalnızca aynı üç kareye gelebiliyorsa o kareleri doldurur. İki ya da üç yeri kalan
    rakamlara bak. Bu karelerdeki öteki notlar silinir.

x-wing = X kanadı
x-wing-lesson =
    Bir rakamın ikişer yeri olan ve bu yerleri aynı iki sütuna düşen iki satır bul. Rakam
    dikdörtgenin ya bir köşegenine ya ötekine gelir; iki sütunun geri kalanından silinir. Satırlarla
    sütunlar yer değiştirebilir.

skyscraper = Gökdelen
skyscraper-lesson =
    İki satırda bir rakamın ikişer yeri var ve birer yeri aynı sütunda. Rakam bu ikisine
    birden gelemez; öyleyse iki tepeden birine gelir. İki tepeyi de gören karelerden silinir.

two-string-kite = İki ipli uçurtma
two-string-kite-aliases = uçurtma
two-string-kite-lesson =
    Bir satırda ve bir sütunda rakamın ikişer yeri var, birer yeri de aynı bölgede. Rakam bu ikisine
    birden gelemez; öyleyse uzak uçlardan birine gelir. İki ucu da gören kareden silinir.

xy-wing = XY kanadı
xy-wing-aliases = xy kanadı
xy-wing-lesson =
    İki ihtimalli bir kare, iki ihtimalli iki kareyi daha görüyor. Her birinde onun bir ihtimali ile ortak bir üçüncü rakam var. İlk kareye ne gelirse gelsin ötekilerden biri üçüncü rakam
    olur; ikisini de gören karelerden bu rakam silinir.

swordfish = Kılıç balığı
swordfish-lesson =
    X kanadının üç satırlı biçimidir. Bir rakamın üç satırdaki bütün yerleri aynı üç sütundaysa rakam, bu sütunlarda o satırlara gelmek zorundadır; sütunların geri kalanından silinir.

xyz-wing = XYZ kanadı
xyz-wing-lesson =
    İlk karesinde üçüncü rakam da bulunan bir XY kanadıdır. Bu rakam üç kareden birine gelir; bu
    yüzden yalnızca üçünü birden gören karelerden silinir.

w-wing = W kanadı
w-wing-lesson =
    Birbirini görmeyen iki karede aynı iki ihtimal var. İkisine de ilk rakam gelince bir satırda,
    sütunda ya da bölgede bu rakama yer kalmıyorsa birine ikinci rakam gelir. İkisini de gören
    karelerden ikinci rakam silinir.

unique-rectangle = Tek çözüm dikdörtgeni
unique-rectangle-lesson =
    İki satıra, iki sütuna ve iki bölgeye yayılan dört boş kare yalnızca iki rakamla dolamaz; çünkü
    bu rakamlar yer değiştirebilirdi, oysa bulmacanın tek çözümü var. Buna yol açacak ihtimaller
    silinir.

bug = İkili çıkmaz
bug-aliases = ikili çıkmaz
bug-lesson =
    Sona doğru, biri dışında bütün boş karelerde iki ihtimal kalabilir. O karenin fazladan rakamı,
    yani satırında, sütununda ve bölgesinde üçer kez görünen rakam olmasa tablonun tek çözümü
    olamazdı. Demek ki doğru rakam odur.

empty-rectangle = Boş dikdörtgen
empty-rectangle-lesson =
    Bir rakamın bölgedeki yerleri bir satırla bir sütuna dizilmiş. Rakamın iki yeri olan ve
    yerlerinden biri bu satıra düşen bir sütun bul. Rakam ya öteki yere ya da bölgenin o sütununa
    gelir; ikisini de gören kareden silinir.

finned-x-wing = Yüzgeçli X kanadı
finned-x-wing-aliases = yüzgeçli x kanadı
finned-x-wing-lesson =
    Bir köşesinin bölgesinde fazladan yerleri, yani yüzgeçleri olan bir X kanadıdır. Rakam ya bir
    yüzgece gelir ya da X kanadı geçerlidir; bu yüzden kanadın o bölgede sildiği ihtimaller yine silinir.
    Köşenin kendisi eksik de olabilir.

simple-colors = Renklendirme
simple-colors-aliases = renklendirme
simple-colors-lesson =
    Bir rakam seç ve yalnızca iki yeri olan satır, sütun ve bölgelerde bu yerleri birbirine bağla.
    Bağlı kareleri sırayla iki renge boya; renklerden biri tümüyle doğrudur. İki rengi de gören
    kareden rakam silinir; kendini gören renk ise yanlıştır.

hidden-rectangle = Gizli dikdörtgen
hidden-rectangle-lesson =
    Bir köşesinde yalnızca iki ihtimal olan bir tek çözüm dikdörtgenidir. Bu rakamlardan birinin,
    karşı köşenin satırında ve sütununda başka yeri yoksa o köşeye öteki rakam gelemez.

naked-quad = Açık dörtlü
naked-quad-aliases = çıplak dörtlü
naked-quad-lesson =
    Aynı satırda, sütunda ya da bölgede dört karenin toplam dört ihtimali varsa dört rakam da bu
    karelere gelir ve diğer karelerden silinir.

hidden-quad = Gizli dörtlü
hidden-quad-lesson =
    Dört rakam yalnızca aynı dört kareye gelebiliyorsa o kareleri doldurur; oradaki öteki notlar
    silinir. Daha çok, neredeyse bomboş satır, sütun ve bölgelerde görülür.

jellyfish = Denizanası
jellyfish-lesson =
    X kanadının dört satırlı biçimidir. Bir rakamın dört satırdaki bütün yerleri aynı dört
    sütundaysa rakam bu sütunların geri kalanından silinir.

finned-swordfish = Yüzgeçli kılıç balığı
finned-swordfish-aliases = yüzgeçli kılıç balığı
finned-swordfish-lesson =
    Bir bölgede fazladan yerleri olan bir kılıç balığıdır. Rakam ya bu yüzgeçlerden birine gelir ya
    da kılıç balığı geçerlidir; o bölgede sildiği ihtimaller yine silinir.

finned-jellyfish = Yüzgeçli denizanası
finned-jellyfish-aliases = yüzgeçli denizanası
finned-jellyfish-lesson =
    Bir bölgede fazladan yerleri olan bir denizanasıdır. Rakam ya bu yüzgeçlerden birine gelir ya da
    denizanası geçerlidir; o bölgede sildiği ihtimaller yine silinir.

x-chain = X zinciri
x-chain-aliases = x zinciri
x-chain-lesson =
    Bir rakamı, iki yeri olan satır, sütun ve bölgeler boyunca izle: burada değilse şuradadır,
    öyleyse onu gören karede değildir ve böyle sürer. Rakam zincirin iki ucundan birindedir; iki ucu
    da gören karelerden silinir.

xy-chain = XY zinciri
xy-chain-aliases = xy zinciri
xy-chain-lesson =
    Her biri sonrakini belirleyen iki ihtimalli kareler boyunca ilerle. Bir rakam ilk kareye
    gelmeyince son kareye geliyorsa ikisinden birindedir; ikisini de gören karelerden silinir.

sue-de-coq = Sue de Coq
sue-de-coq-lesson =
    Bir satırın ya da sütunun bölgeyle kesiştiği iki üç karede en az iki rakam fazla. Bunların bir
    kısmını aynı satırdaki ya da sütundaki, başka bir kısmını aynı bölgedeki kareler alıyorsa hepsi kullanılır;
    satırın, sütunun ya da bölgenin geri kalanından silinir.

aic = Almaşık zincir
aic-aliases = almaşık zincir
aic-lesson =
    İki tür adımı birlikte kullanan bir zincirdir: karenin öteki ihtimali ve rakamın öteki yeri. İlk
    ihtimali yanlışsa sonuncusu doğrudur; ikisinin de elediği her ihtimal silinir.

als-xz = Neredeyse kilitli kümeler
als-xz-aliases = neredeyse kilitli kümeler
als-xz-lesson =
    Rakam sayısı kare sayısından bir fazla olan kareler neredeyse kilitlidir. Böyle iki kümenin
    ortak bir rakamı yalnızca birine gelebiliyorsa öteki küme kalan bütün rakamlarını kullanır.
    İkinci bir ortak rakam da kümelerden birindedir; bütün yerlerini gören karelerden silinir.

forcing-chain = Varsayım zinciri
forcing-chain-lesson =
    Hiçbir kalıp işe yaramadığında bir ihtimali doğru varsay ve zorunlu kıldığı adımları izle. Bir
    kareye rakam ya da bir rakama yer kalmazsa o ihtimal yanlıştır.

search = Arama
search-lesson =
    Çok ender de olsa bu tekniklerin hiçbiri yetmeyebilir. O zaman rakam, bilgisayarın yaptığı gibi, bir
    karenin ihtimalleri sonuna kadar denenerek bulunur. Sonuç kesindir, ama kısa bir açıklaması
    yoktur.

cage-last-cell = Kafesin son karesi
cage-last-cell-lesson =
    Bir kafeste tek boş kare kaldıysa öteki rakamları topla ve kafesin toplamından çıkar. Kalan
    sayı o kareye gelir.

cage-combinations = Kafes seçenekleri
cage-combinations-lesson =
    Kafesin toplamını veren farklı rakam gruplarını yaz; karelerine artık sığmayanları çiz. Çok küçük
    ve çok büyük toplamlardan başla: toplamı 3 olan iki kareye yalnızca 1 ile 2 gelir. Hiçbir
    seçenekte olmayan rakam kafesten silinir.

innie-outie = Artan ya da taşan kare
innie-outie-aliases = 45 kuralı
innie-outie-lesson =
    Her satırın, sütunun ve bölgenin toplamı aynıdır: 6×6'da 21, 9×9'da 45. Oradaki kafesleri topla.
    Tek bir boş kare artıyor ya da dışarı taşıyorsa aradaki fark o karenin rakamıdır. Birkaç satırı
    birlikte toplayarak da yapabilirsin.

cage-claim = Kafesin zorunlu rakamı
cage-claim-lesson =
    Bir rakam kafesin bütün seçeneklerinde varsa mutlaka o kafestedir. Kafesteki bütün yerlerini gören
    karelerden, örneğin aynı satırın kalanından silinir.

innie-group = Artan kareler grubu
innie-group-lesson =
    Birkaç satırın, sütunun ya da bölgenin kafeslerinden birkaç kare artıyor ya da taşıyorsa bunların
    toplamını bilirsin. Onları bir kafes gibi düşün; ama birbirini görmeyen karelerde aynı rakam
    bulunabilir.

bar-end = Çubuğun yanı
bar-end-lesson =
    Bir rakamın yanında çubuk varsa öbür yana onun bir fazlası ya da bir eksiği gelir. 1'in yanına
    yalnızca 2, en büyük rakamın yanına yalnızca bir eksiği gelebilir. Öteki rakamlarda iki
    seçenekten birinin elenip elenmediğine bak.

bar-support = Çubuğun iki yanı
bar-support-lesson =
    Çubuğun iki yanındaki notları karşılaştır. Bir not, ancak öbür yanda bir fazlası ya da bir eksiği
    hâlâ duruyorsa kalabilir.

no-bar = Çubuk olmayan yer
no-bar-lesson =
    Çubuğun olmaması da ipucudur. 4'ün yanında çubuk yoksa oraya 3 de 5 de gelemez. 4 ya da 5 olan bir
    kare bile, böyle bir komşusundan hem 4'ü hem 5'i siler.

bar-run = Çubuk dizisi
bar-run-lesson =
    Aynı satırda ya da sütunda çubuklarla bağlı üç ya da daha çok kare ya birer birer artar ya da azalır. Bu yüzden
    ortadakiler en küçük ya da en büyük rakam olamaz; oraya sığan dizi de azdır.

parity = Tek mi çift mi
parity-lesson =
    İlk iş olarak çerçeveli karelerden tek rakamları, çemberli karelerden çift rakamları sil. Çoğu zaman bir
    rakama tek yer kalır.

parity-count = Çiftleri sayma
parity-count-lesson =
    Her satırda, sütunda ve bölgede çift rakamların sayısı bellidir: 6×6'da üç, 9×9'da dört. O kadar
    karenin çift olduğunu biliyorsan kalanların hepsi tektir. Aynısı tek rakamlar için de geçerli.

common-sight = Bütün yerleri gören kare
common-sight-lesson =
    Köşegende iki ya da üç yeri kalmış bir rakam bul. Köşegenin dışındaki bir kare, bunlardan birini
    satırından, ötekini sütunundan görüyor olabilir. Hepsini gören kareye o rakam gelemez. Aynı
    yöntem satırda, sütunda ve bölgede de işler.

leftovers = Artanlar kuralı
leftovers-lesson =
    Tabloyu boydan boya, örneğin ikinci satırın altından bir çizgiyle böl. İki satırda hangi rakamlar
    varsa iki bölgede de onlar vardır. Öyleyse bu bölgelerin çizginin altına taşan kareleriyle üstte
    artan karelerde aynı rakamlar bulunur.

candidates = İhtimalleri yazmak
candidates-aliases = ihtimalleri not etmek, not almak, notlar
candidates-lesson =
    Bir karenin ihtimalleri, oraya hâlâ gelebilecek rakamlardır; yani satırında, sütununda ve
    bölgesinde olmayanlar. Takıldığında bunları karelere küçük notlar hâlinde yaz. Bütün tabloyu
    doldurman gerekmez; çoğu zaman bir satır, sütun ya da bölge yeter. Aynı satırda, sütunda ya da
    bölgede olan kareler için “birbirini görüyor” deriz.

avoidable-rectangle = Kaçınılabilir dikdörtgen
avoidable-rectangle-lesson =
    Tek çözüm dikdörtgeninin bazı köşelerini sen doldurmuş olsan da kural geçerlidir; yeter ki hiçbiri
    baştan verilmiş olmasın. Dördüncü köşede dikdörtgeni tamamlayacak rakam silinir. İki köşe boşsa ve
    fazladan ihtimalleri aynıysa o rakam ikisinden birine gelir.

multi-colors = Çoklu renklendirme
multi-colors-aliases = çoklu renklendirme
multi-colors-lesson =
    Aynı rakamın iki ayrı zincirini dört renge boya. Birinin bir rengi ötekinin bir rengini görüyorsa
    ikisi birden doğru olamaz; karşıt renklerinden biri doğrudur. Bu iki karşıt rengi de gören kareden
    rakam silinir. Öteki zincirin iki rengini de gören renk ise yanlıştır.

als-xy-wing = Kümeli XY kanadı
als-xy-wing-lesson =
    Karelerin yerinde neredeyse kilitli kümeler olan bir XY kanadıdır. Ortadaki kümenin iki yandaki
    kümeyle birer ortak rakamı vardır ve bunların yalnızca birinden vazgeçebilir. Öyleyse yandaki
    kümelerden biri kilitlenir; ikisinde de olan rakam, oradaki bütün yerlerini gören karelerden silinir.

als-chain = Küme zinciri
als-chain-lesson =
    Dört ya da daha çok neredeyse kilitli küme art arda bağlıdır: komşu iki kümenin ortak rakamı
    yalnızca birine gelebilir. Bir rakam ilk kümeye gelmezse kümeler sırayla kilitlenir ve rakam
    sonuncuya gelir. İki uçtaki bütün yerlerini gören karelerden silinir.

grouped-aic = Gruplu zincir
grouped-aic-aliases = gruplu zincir
grouped-aic-lesson =
    Almaşık zincir bir gruptan da geçebilir: rakamın, bölgeyle satırın ya da sütunun kesiştiği yerdeki
    iki üç yeri tek yer sayılır. Neredeyse kilitli bir kümeye bir rakamla girip başka bir rakamla da
    çıkabilir. İki ucu birbirini eliyorsa zincir halka olur ve her bağlantısı ihtimal siler.

death-blossom = Ölüm çiçeği
death-blossom-lesson =
    Bir kareyi çiçeğin sapı say. Her ihtimali için, o rakam gelirse kilitlenecek bir küme bul. Sapa ne
    gelirse gelsin kümelerden biri kilitlenir; hepsinde olan bir rakam, kümelerdeki bütün yerlerini gören
    karelerden silinir.

nested-chain = İç içe varsayım
nested-chain-aliases = iç içe varsayım
nested-chain-lesson =
    En zor bulmacalarda tek bir varsayım çıkmaza götürmez. Bir ihtimali doğru varsay ve tıkanana kadar
    ilerle. Sonra bu varsayımı bozmadan başka ihtimalleri dene; çıkmaza girenleri sil. Böylece ilk
    varsayım da çıkmaza girerse o ihtimal yanlıştır.

## Advice on each variant, which follows its rule

jigsaw-lesson =
    Satırlar ve sütunlar her zamanki gibidir. Bir bölgeyi incelemeden önce sınırını parmağınla izle;
    bölge beklemediğin satırlara ve sütunlara uzanabilir.
diagonal-lesson =
    Her köşegeni fazladan bir çizgi gibi düşün. Üstündeki bir rakam bütün köşegeni kapatır; eksik
    olan her rakamın da köşegende bir yeri olmalıdır.
odd-even-lesson =
    Öteki kurallar da geçerlidir. Bir rakamın yerini ararken öbür tür için işaretlenmiş kareleri
    atla.
consecutive-lesson =
    Öteki kurallar da geçerlidir. Bir yanında rakam olan çubuklardan başla: öbür yana onun bir
    fazlası ya da bir eksiği gelir.
killer-lesson =
    Öteki kurallar da geçerlidir. Tek karesi boş kalan ya da toplamı çok küçük veya çok büyük olan
    kafeslerden başla.
