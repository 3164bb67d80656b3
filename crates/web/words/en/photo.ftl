## A Sudoku from a picture

from-photo = From a photo
photo-title = A Sudoku from a photo
photo-pitch = Photograph the whole grid, with the digits that you have written. hamle reads them, and gives you a hint from there.
take-photo = Take a photo
choose-picture = Choose a picture
drop-or-paste = You can also drop a picture here, or paste a screenshot.
photo-is-sent = The picture is sent to the server of this page, which reads it and does not keep it.
photo-stays = The picture is read on this device. It is not sent anywhere, and not saved.
photo-type-instead = Type the puzzle instead
photo-reading = Reading the picture…
photo-gone = Pictures are not saved, so this one is gone. Take or choose it again.
photo-none-pasted = What you pasted is no picture.
photo-heic = This browser cannot open HEIC pictures. Save it as JPEG, or take a screenshot of it.
photo-damaged = This file cannot be opened as a picture. It may be damaged; JPEG, PNG and WebP work.

## Its reading

photo-review = Check the reading
photo-review-help = The small digits are what hamle has read. To correct one, select its cell and press a digit, Blank, Printed or Mine. With the keyboard, Space switches between Printed and Mine, and Enter goes on.
photo-grid = Grid { $number } of { $count }
photo-printed = Printed
photo-mine = Mine
photo-doubtful = Doubtful
cell-doubtful = doubtful
photo-cell-empty = { $cell }: empty.
photo-cell-printed = { $cell }: printed { $digit }.
photo-cell-mine = { $cell }: your { $digit }.
photo-marked = { $count ->
        [one] 1 cell marked “?” is
       *[other] { $count } cells marked “?” are
    } left to check.
photo-none-marked = If a digit is misread, select its cell.
photo-marked-first = Check the cells marked “?” first.
photo-confirm = That is right
photo-next-marked = Next “?”
photo-get-hint = Get a hint
photo-draw-rules = Draw the rules
photo-has-rules = Add cages or other rules
photo-rules-help = Copy the rules from your paper, then press “Check, play”.
photo-blurred = The picture is blurred. A sharper one leaves less to check.
photo-cut-off = A part of the grid is outside the picture. Fill in those cells, or take another.
photo-marks = This does not look like classic Sudoku: it has cages or marks. Only its digits were read.
photo-regions = This does not look like classic Sudoku: its regions are irregular. Only its digits were read.
photo-no-solution = As they were read, the printed digits have no solution. One may be misread, or be yours.
photo-several-solutions = As they were read, the printed digits have several solutions. One may be missing, or the puzzle has other rules.

## Its corners

photo-corners = Place the corners
photo-move-corners = Move the corners
photo-corners-help = Drag each ring to a corner of the grid, or tap the corner. Arrow keys move a ring too, and further with Shift.
photo-read-again = Read again
your-picture = Your picture
corner-at = Corner { $number }: { $across }% from the left, { $down }% from the top
photo-missed-no-grid = No grid was found. If there is one, put the rings on its corners.
photo-missed-blurred = The picture is too blurred. Take a sharper one, or put the rings on the grid's corners.
photo-missed-no-grid-there = No 4×4, 6×6 or 9×9 grid was found between these corners.
