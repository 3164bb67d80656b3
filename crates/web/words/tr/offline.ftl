## The builds without a server

not-loaded = hamle'nin bir parçası yüklenemedi. Bağlantını kontrol edip yeniden dene ya da sayfayı yenile.
engine-failed = İşlem yarıda kaldı; bellek yetmemiş olabilir. Hiçbir şeyin kaybolmadı. Yeniden dene ya da daha azını iste.
