error = hata
warning = uyarı
and = { $most } ve { $last }
