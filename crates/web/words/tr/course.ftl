## The course

course = Kurs
course-long = Kurs
course-pitch = 4×4'ün kurallarından yarışma turuna kadar, üç oyun birden. Bir üniteyi geçmek için alıştırmalarını, cevap sana söylenmeden çözmen gerekir.
start-course = Kursa başla
continue-course = Kursa devam et
continue = Devam et
all-units = Bütün üniteler
units-passed = { $total } üniteden { $count } tanesi geçildi
course-done = { $total } ünitenin hepsini geçtin. Aferin!
unit = Ünite
unit-title = { $number }. ünite · { $title }
goal = Hedef:
passed = geçildi
start-unit = Başla
skip-unit = Bu üniteyi atla
builds-on = Dayandığı üniteler
print-unit = Sınıf için yazdır
back-to-unit = Üniteye dön
lesson-on = Ders: { $title }
exercise = { $number }. alıştırma
skip-lesson = Bu dersi atla
skip-exercise = Bu alıştırmayı atla
revision = Tekrar
was-told = Bu sefer bir cevap sana gösterildi. Geçmek için bir tanesini kendi başına çöz.
try-another = Bir tane daha
