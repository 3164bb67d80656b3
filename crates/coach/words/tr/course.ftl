# Each unit's title, its goal, and the usual mistake, which is told to the teacher.

rules = Sudoku: 4×4 ile kurallar
rules-goal = Üç kuralı bilmek ve bir satırın, sütunun ya da bölgenin son boş karesini doldurmak.
rules-mistake = Öğrenciler satıra ve sütuna bakıp bölgeyi unutur. Rakamı yazmadan önce üçünü de göstermelerini isteyin.

twenty-one = 21 oyunu
twenty-one-goal = 21 oyununu, başlayan olarak hem taşlarla hem sayarak her seferinde kazanmak.
twenty-one-mistake = Öğrenciler ancak az taş kalınca düşünmeye başlar; oysa oyun o zamana kadar belli olmuştur. İlk hamleden önce hangi sayıları bırakmak istediklerini sorun.

missing-digits = 6×6 ile eksik rakamlar
missing-digits-goal = İki ya da üç rakamı eksik olan bir satırı ya da sütunu, onu kesenlere bakarak tamamlamak.
missing-digits-mistake = Öğrenciler eksik rakamları akıllarına gelen ilk sırayla yazar. Öteki sıranın neden olamayacağını sorun.

presses = Lambada: bir basış ne yapar?
presses-goal = Bir tahtayı oluşturan artıları, üst üste gelseler de görmek.
presses-mistake = Öğrenciler yalnızca yanık lambalara basar. Oysa iki artı üst üste gelince doğru düğme sönük olabilir.

hidden-single = 6×6 ile sıkıştırma
hidden-single-goal = Bir rakamın bölgede, satırda ya da sütunda gelebileceği tek kareyi bulmak.
hidden-single-mistake = Öğrenciler bir rakamı, başka bir kareye de uyduğu hâlde sırf uyduğu için yazar. Önce öteki karelerin hepsini elemelerini isteyin.

chase = Işıkları kovalamak
chase-goal = 4×4 bir tahtayı deneme yanılma olmadan, satır satır çözmek.
chase-mistake = Öğrenciler yanık lambanın kendisine basar ya da bitmiş bir satıra geri döner. Kâğıtta, basışın kendi satırını da değiştirdiğini unuturlar; her seferinde sıradaki satırı yeniden çizdirin.

small-grids = Tekrar: küçük tablolar
small-grids-goal = Eksik rakamlar ile sıkıştırma arasında kendin seçim yapmak.
small-grids-mistake = Öğrenciler en son işe yarayan yönteme takılır, o tıkanınca tahmin eder. Takıldıklarında yöntem değiştirmelerini söyleyin.

limits = Sınır değişince
limits-goal = Her sınır için güvenli sayıları, her yığın için de ilk hamleyi bulmak.
limits-mistake = Öğrenciler sınırın bir fazlasının değil, sınırın katlarını bırakır. İki hamlenin her zaman kaça tamamlanabildiğini kendilerine buldurun.

nine = İlk 9×9
nine-goal = Kolay bir 9×9 bulmacayı, her rakamı bütün bölgelerde sırayla arayarak çözmek.
nine-mistake = Öğrenciler büyük tabloda oradan oraya atlar. Bir rakamı bütün bölgelerde aramadan ötekine geçmemelerini isteyin.

table = Lambada tablosu
table-goal = Kovalayınca yanık lamba kalan bir tahtayı, üst satırı tablodan bularak çözmek.
table-mistake = Öğrenciler tablodaki düğmeler yerine kalan lambaların hizasına basar. Tablonun iki satırını birleştirirken de ikisinde birden olan lambanın değişmediğini unutur.

naked-single = Tek ihtimal
naked-single-goal = Satırı, sütunu ve bölgesi yüzünden tek rakamı kalan kareyi bulmak.
naked-single-mistake = Öğrenciler bölgeyi atlar ya da sayarken şaşırır. Bütün rakamları kenara yazıp üstlerini çizmelerini isteyin.

misere = Son taşı alan kaybedince
misere-goal = Son taşı alan kaybettiğinde güvenli sayıları buna göre değiştirmek.
misere-mistake = Öğrenciler eskisi gibi oynayıp son hamlede dönmeye çalışır. Oysa güvenli sayılar ilk hamleden başlayarak farklıdır.

lines-and-boxes = Satırlar, sütunlar ve bölgeler
lines-and-boxes-goal = Karesi bilinmese de satırı ya da sütunu bilinen bir rakamdan yararlanmak.
lines-and-boxes-mistake = Öğrenciler, rakamın o çizginin dışında da yeri olduğu hâlde çizgiyi kullanır. Önce rakamın bütün yerlerini işaretlemelerini isteyin.

one-heap = Tekrar: tek yığınlı oyunlar
one-heap-goal = Bir oyunun kurallarını okuyup güvenli sayılarını çıkarmak.
one-heap-mistake = Öğrenciler önceki oyunun sayılarını kullanır. Başlamadan önce sınırı ve sonda kimin kazandığını söyletin.

notes = İhtimalleri yazmak
notes-goal = Bir satırın bütün ihtimallerini eksiksiz ve fazlasız yazmak.
notes-mistake = Öğrenciler yalnızca akla yakın gelen rakamları not eder. Eksik not ileride yanlış rakama götürür; her rakamı sırayla denemelerini isteyin.

quiet = Sessiz desenler: en az basış
quiet-goal = 5×5 bir tahtayı olabilecek en az basışla çözmek.
quiet-mistake = Öğrenciler iki kez bastıkları düğmeyi de sayar ya da ilk çözümde durur. Çift basışları sildirin, sonra üç deseni de denetin.

naked-pair = Açık ikili
naked-pair-goal = Yalnızca aynı iki ihtimali olan iki kareyi bulup öteki karelerin notlarını temizlemek.
naked-pair-mistake = Öğrenciler üçüncü bir ihtimali olan kareyi ikiliden sayar ya da ikilinin satırı, sütunu ve bölgesi dışındaki notları siler.

heaps = Çok yığınlı Nim
heaps-goal = Her gruba bir eş bırakarak çok yığınlı oyunu kazanmak.
heaps-mistake = Öğrenciler bir yığını aynı büyüklükte iki gruba ayırır. Her zaman önce en büyük grubu ayırmalarını isteyin.

hidden-pair = Gizli ikili
hidden-pair-goal = Yalnızca aynı iki kareye gelebilen iki rakamı bölgede, satırda ve sütunda bulmak.
hidden-pair-mistake = Öğrenciler bunu açık ikiliyle karıştırıp yanlış karelerden siler. Burada öteki notlar, iki karenin kendisinden silinir.

large = 9×9 Lambada
large-goal = Yarışma boyunda bir tahtayı çözmek ve çözümü sessiz desenlerle kısaltmak.
large-mistake = Uzun bir kovalamadaki tek hata alt satırı bozar. İkişerli çalıştırın: biri bassın, öteki her satırı denetlesin.

all-methods = Tekrar: 9×9 ile bütün yöntemler
all-methods-goal = Hangi yöntemin gerektiği söylenmeden bir 9×9 bulmacayı çözmek.
all-methods-mistake = Öğrenciler bütün tabloya birden not yazıp içinde kaybolur. Her yeni rakamdan sonra en kolay yönteme dönmeliler.

jigsaw = Bölgesel Sudoku
jigsaw-goal = Bildiğin yöntemleri her biçimdeki bölgede kullanmak.
jigsaw-mistake = Öğrenciler yine dikdörtgen bölgelerle düşünür. Başlamadan önce bölgeleri hafifçe boyatın.

consecutive = Ardışık Sudoku
consecutive-goal = Hem çubuklardan hem de çubuk olmayan yerlerden yararlanmak.
consecutive-mistake = Öğrenciler çubuk olmamasının da ipucu olduğunu unutur ve iki çözüm bulur.

contest = Tekrar: bir yarışma turu
contest-goal = Okul yarışmalarındaki gibi klasik, bölgesel ve ardışık 6×6 bulmacaları art arda çözmek.
contest-mistake = Süre işlerken öğrenciler tahmin eder ve denetlemez. Teslim etmeden önce her satırı bir kez daha okutun.
