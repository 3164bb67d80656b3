## The builds without a server

not-loaded = hamle'nin bir parçası yüklenemedi. Bağlantını kontrol edip yeniden dene ya da sayfayı yenile.
engine-failed = İşlem yarıda kaldı; bellek yetmemiş olabilir. Hiçbir şeyin kaybolmadı. Yeniden dene ya da daha azını iste.
offline-preparing = İnternetsiz çalışmaya hazırlanıyor…
offline-ready = İnternetsiz çalışmaya hazır.
offline-failed = Henüz internetsiz çalışmaya hazır değil. Sayfa denemeyi sürdürüyor.
offline-impossible = hamle bu adreste ya da bu pencerede her açılışta ağa ihtiyaç duyar.
