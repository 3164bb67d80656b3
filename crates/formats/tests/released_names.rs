//! Programs written like this example are promised to keep working, so it must not be edited.

#[test]
#[rustfmt::skip]
fn the_released_example_works() -> Result<(), std::io::Error> {
    use hamle_formats::sudoku::{Options, Reader, Record};

    let pasted = "Sunday's puzzle\r\n1;;;4\r\n;;1;\r\n;1;;\r\n2;;;1\r\n";
    let records: Vec<Record> = Reader::new(pasted.as_bytes(), Options::default())?.collect::<Result<_, _>>()?;
    let [Record::Puzzle(puzzle)] = &records[..] else { unreachable!() };
    assert_eq!(puzzle.givens().to_string(), "1..4..1..1..2..1");
    Ok::<(), std::io::Error>(())
}
