//! A double click on `hamle.exe` opens the app. Help would be of no use there, since Windows closes
//! the window as soon as the program ends.

use crate::cli;
use crate::words::WORDS;
use hamle_coach::say;
use std::io::{self, IsTerminal};
use windows_sys::Win32::System::Console::GetConsoleProcessList;

/// Whether Windows has made a window for this program alone. A shell would share its own.
pub(crate) fn has_own_window() -> bool {
    let mut processes = [0; 2];
    // SAFETY: The call writes no more ids than it is told that there is room for.
    #[expect(unsafe_code, reason = "the standard library has no such call")]
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    count == 1 && io::stdout().is_terminal()
}

pub(crate) fn open_app() -> u8 {
    let words = WORDS.words(cli::locale_language());
    anstream::println!("{}\n", say!(words, "double-click"));
    let code = crate::run_command(["hamle", "serve", "--open"].map(Into::into).into());
    if code != 0 {
        // The window stays, so that the error can be read.
        anstream::println!("\n{}", say!(words, "double-click-failed"));
        let _ = io::stdin().read_line(&mut String::new());
    }
    code
}
