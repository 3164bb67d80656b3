# The teacher's own sentences in the worked examples of Sudoku.

## The rules

rule-rows = Her satırda 1'den { DATIVE($last) } kadar rakamlar birer kez bulunur.
rule-columns = Her sütunda da 1'den { DATIVE($last) } kadar rakamlar birer kez bulunur.
rule-boxes = Kalın çizgilerle çevrili kare gruplarına bölge denir. Her bölgede de 1'den { DATIVE($last) } kadar rakamlar birer kez bulunur.
unit-is-full = { $unit } tamamlanmış: eksik rakam da yok, iki kez yazılan da.
cell-name = İşaretli kare { LOCATIVE($row) } ve { LOCATIVE($column) } olduğu için adı { $cell }.

## Singles

count-through = Rakamları sırayla say ve her birini orada ara. Hangisini bulamıyorsun?
two-empty = { LOCATIVE($unit) } yalnızca iki kare boş: { $cells }.
which-goes-where = Biri bir kareye, öteki öbürüne gelecek. Peki hangisi hangisine?
look-across = Bu iki kareyi kesen çizgilere bak.
other-cell = Geriye kalan { $digit } ise { $cell } karesine gelir. İkisini de yerleştirdik.
take-digit = Tabloda çok bulunan bir rakamla başla. Biz { ACCUSATIVE($digit) } seçelim.
which-cell = Boş karelerinden hangisine gelebilir?
follow-lines = Bu çizgileri parmağınla izle ve üstünden geçtiğin boş kareleri ele.
choose-cell = Bu kez bir rakamdan değil, bir kareden yola çık. Satırında ve sütununda çok rakam olan bir kare seç.
every-digit = Başta oraya her rakam gelebilirmiş gibi düşün.
cross-them-out = Bunların hiçbiri oraya gelemez; hepsinin üstünü çiz.
one-digit-left = Üstü çizilmeyen tek bir rakam kaldı.

## Writing candidates

one-cell-first = Önce tek bir kareyi birlikte yapalım.
write-what-is-left = { $cell } karesinin ihtimalleri { $digits }; bunları kareye küçük küçük yaz.
same-for-line = Aynısını { GENITIVE($unit) } öteki boş kareleri için de yap. Notlarda dikkatini çeken bir şey var mı?
lone-note = { $cell } karesinin tek ihtimali var; oraya { $digit } yaz.
clean-notes = Bir rakamı yerine yazınca onu aynı satırdaki, sütundaki ve bölgedeki notlardan sil.

## Lines and boxes

no-need-to-know = Bu karelerden hangisine geleceğini henüz bilmiyoruz; bilmemiz de gerekmiyor.
helps-elsewhere = Şimdi bunu başka bir yerde kullanalım.

## Pairs

write-the-unit = { LOCATIVE($unit) }ki her boş karenin ihtimallerini yaz.
ask-naked-pair = Sonra kendine sor: yalnızca aynı iki ihtimali olan iki kare var mı?
ask-hidden-pair = Sonra her rakamın kaç karede yazılı olduğunu say ve kendine sor: yalnızca aynı iki karede geçen iki rakam var mı?
written-only-in = Var: { $digits } yalnızca { $cells } karelerinde yazılı.
look-again = Şimdi kalan notlara bak.
write-in-both = İki kareye de küçük bir not olarak yaz.
second-digit = Bölgede eksik olan başka bir rakamı dene.
seemed-open = Bu, üçüncü bir rakamın işine yarar: şimdiye kadar { $cells } için { $digit } mümkün görünüyordu.
third-digit = Bu iki kareyi dolu say ve o üçüncü rakamın yerini ara.
