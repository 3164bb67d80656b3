## Saved work

my-games = Oyunlarım
my-games-help = Her oyun, çizim ve kâğıt takımı, sen silene kadar bu tarayıcıda kalır.
resume = Kaldığın yerden sürdür
nothing-saved = Yarım kalan bir şey yok.
finished = Bitenler
solved = Çözüldü
cells-left = { $count } kare kaldı
typed-sudoku = Girdiğin Sudoku { $side }×{ $side }
digits-typed = { $count } rakam
drawn-lambada = Çizdiğin Lambada { $width }×{ $height }
lamps-lit = { $count } lamba yanık
moves-made = { $count } hamle yapıldı
sheets-detail = Tohum { $seed } · { $pupils } öğrenci
delete = Sil: { $title }
deleted = Silinenler
deleted-help = Yer gerekmedikçe bunlar 30 gün boyunca geri getirilebilir.
restore = Geri al
not-saved-here = O oyun bu tarayıcıda kayıtlı değil. Oyun göndermek için “Bu konumu paylaş” düğmesini kullan.
