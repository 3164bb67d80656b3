clash = { $first } ve { $second } aynı { $unit ->
        [row] satırda
        [column] sütunda
       *[box] bölgede
    }, ama ikisinde de { $digit } var.
more-clashes = { $count } çakışma daha var.
