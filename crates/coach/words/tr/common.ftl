error = hata
warning = uyarı
and = { $most } ve { $last }
or = { $most } ya da { $last }
