presses = { $count } hamle
minimal = { presses }; daha kısa bir çözüm yok.
any = { presses }; daha kısa bir çözüm olabilir.
unproven = Bulunan en kısa çözüm { presses }, ama en kısası olduğu kanıtlanmadı: arama, 2^{ $nullity } çözümün hepsini kapsamadan bitti.
unsolvable = Bu tahtanın çözümü yok. Her hamle şu { $lamps } lambadan çift sayıda lambayı değiştirir; oysa tek sayıda ({ $wrong }) lambanın değişmesi gerekiyor:
