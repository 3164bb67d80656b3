clash = { $first } and { $second } both hold { $digit } in one { $unit ->
        [row] row
        [column] column
       *[box] box
    }.
more-clashes = And { $count } more.
