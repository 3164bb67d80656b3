error = error
warning = warning
and = { $most } and { $last }
or = { $most } or { $last }
