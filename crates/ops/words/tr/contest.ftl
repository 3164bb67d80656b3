presses = { $count } hamle

## Judging

verdict = { $verdict ->
        [optimal] en iyi
        [valid] geçerli
        [wrong] yanlış
       *[malformed] biçimi bozuk
    }
judge-heading = { verdict }, puan { $score }
judge-optimal = Hedefe { presses }de ulaşıyor; daha kısası yok.
judge-valid = Hedefe { presses }de ulaşıyor; oysa { $fewest } hamle yeter.
judge-unproven = Hedefe { presses }de ulaşıyor. En kısa çözüm kanıtlanamadı; bulunan en iyisi { $fewest } hamle.
judge-rightly-none = Cevapta yazdığı gibi, tahtanın çözümü yok.
judge-wrongly-none = Cevapta -1 yazıyor, oysa tahtanın çözümü var.
judge-has-none = Tahtanın çözümü yok; cevap -1 olmalıydı.
judge-wrong = Sonunda { $left } lamba { $target ->
        [on] sönük
       *[off] yanık
    } kalıyor: { $lamps }.
judge-malformed = { $line }. satır: { $reason }.
judge-slips = Cevap doğru olacakmış, ama { $slips }.
slip-swapped-axes = x ile y yer değiştirmiş
slip-y-from-top = y alttan değil üstten sayılmış
slip-from-zero = kareler 1'den değil 0'dan sayılmış
slip-opposite-target = ters hedefe ulaşılmış
slip-wrong-count = hamle sayısı satır sayısını tutmuyor
ranking-rank = Sıra
ranking-name = Ad
ranking-score = Puan
ranking-verdict = Sonuç
ranking-optimal = En iyi
feedback-standing = { $contestants } yarışmacı arasında { $rank }. sıra; { $most } üzerinden { $score } puan.
feedback-rule = Hedefe ulaşan bir cevabın puanı, en az hamle sayısının kendi hamle sayısına bölümüdür. Öteki cevaplar 0 alır.

## The contest problem. Backticks mark mathematics.

statement-story =
    Eni `N`, boyu `M` kare olan bir duvarın her karesinde bir lamba var ve her lamba aynı zamanda
    bir düğme. Bir düğmeye basınca o lamba ile hemen solundaki, sağındaki, üstündeki ve altındaki
    lambalar değişir: yanık olanlar söner, sönük olanlar yanar.

    `(x, y)` karesi soldan `x`. sütunda, alttan `y`. satırdadır; yani `(1, 1)` sol alt köşedir.
    Başlangıçta bazı lambalar yanıktır. İstenene göre bütün lambaları yakın ya da söndürün; bunu
    olabildiğince az hamleyle yapın.
statement-input-title = Girdi
statement-input =
    { $io ->
        [files] Girdiyi `lambada.gir` dosyasından okuyun.
       *[streams] Girdiyi standart girdiden okuyun.
    }
    İlk satırda `N` ve `M` bulunur (`9 ≤ N, M ≤ 27`). Sonuncusu dışında izleyen her satırda, yanık
    bir lambanın `x` ve `y` değerleri vardır; hiçbir lamba iki kez verilmez, hiç yanık lamba
    olmayabilir de. Son satırda tek bir sayı bulunur: lambalar yakılacaksa `1`, söndürülecekse `0`.
statement-output-title = Çıktı
statement-output =
    { $io ->
        [files] Cevabı `lambada.cik` dosyasına yazın.
       *[streams] Cevabı standart çıktıya yazın.
    }
    Önce hamle sayısını, sonra her hamle için bir satıra `x` ve `y` değerlerini yazın; sıra önemli
    değildir. Hedefe ulaşılamıyorsa yalnızca `-1` yazın.
statement-scoring-title = Puanlama
statement-scoring = { $scoring ->
        [partial]
            Hedefe ulaşan bir cevabın puanı, mümkün olan en az hamle sayısının kendi hamle sayısına
            bölümüdür. En kısa cevap ve doğru bir `-1`, `1` puan alır. Diğer cevaplar puan almaz.
       *[pass-fail] Hedefe mümkün olan en az hamleyle ulaşan her cevap kabul edilir.
    }
package-guide =
    {"#"} Lambada: yarışmayı düzenleyenler için notlar

    Soru, Yusuf Bahadır Paskaloğlu'nun bir yarışma sorusundan uyarlanmıştır. Gizli testler { $seed }
    tohumuyla üretildi; bu dosyayı yarışmacılarla paylaşmayın.

    - Kattis: bu klasörün içindekileri zip olarak sıkıştırıp yükleyin.
    - DOMjudge: { $scoring ->
        [partial] bu paketi yüklemeyin; DOMjudge 8.3 ve öncesi denetleyiciyi kullanmaz ve doğru cevapları reddeder. Onun için `hamle lambada package --pass-fail KLASÖR` ile ayrı bir paket hazırlayın.
       *[pass-fail] bu klasörün içindekileri zip olarak sıkıştırıp yükleyin. Soru metni olarak `problem.html` gösterilir.
    }
    - Polygon ve diğer testlib sistemleri: denetleyici `checkers/testlib/checker.cpp`, testler `data/`
      altındaki `.in` dosyaları, ana çözüm `submissions/accepted/minimal.c`.
    - CMS: `checkers/cms/checker.cpp` dosyasını statik derleyin, `.in` ve `.ans` dosyalarını kullanın.
      Görevin dosya adları `lambada.gir` ve `lambada.cik` yapılabilir.
    - Soru metni `problem_statement/` altında TeX, bu dosyanın yanında Markdown olarak duruyor.
      Programlar `lambada.gir` okuyup `lambada.cik` yazacaksa `with_files/` altındaki metni kullanın.
