error = error
warning = warning
and = { $most } and { $last }
