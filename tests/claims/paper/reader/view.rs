//! A part of a page.

use super::svg::{Kind, Page, Shape};
use super::{Area, Form, Printout, Said, Text};
use std::fmt;

/// It has the shapes whose middles lie in its area, and the texts that are anchored there.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) printout: &'a Printout,
    page: &'a Page,
    pub(crate) area: Area,
}

impl<'a> View<'a> {
    pub(super) fn of_page(printout: &'a Printout, page: &'a Page) -> Self {
        Self {
            printout,
            page,
            area: page.area,
        }
    }

    pub(crate) fn language(self) -> &'static str {
        self.printout.language
    }

    /// Another part of the same page.
    pub(crate) fn at(self, area: Area) -> Self {
        Self { area, ..self }
    }

    pub(crate) fn between(self, top: f32, bottom: f32) -> Self {
        self.at(Area {
            top,
            bottom,
            ..self.area
        })
    }

    fn shapes(self, kind: Kind) -> impl Iterator<Item = &'a Shape> {
        let is_here =
            move |shape: &&Shape| shape.kind == kind && self.area.holds(shape.area.middle());
        self.page.shapes.iter().filter(is_here)
    }

    pub(crate) fn rectangles(self) -> impl Iterator<Item = &'a Shape> {
        self.shapes(Kind::Rectangle)
    }

    pub(crate) fn circles(self) -> impl Iterator<Item = &'a Shape> {
        self.shapes(Kind::Circle)
    }

    pub(crate) fn lines(self) -> impl Iterator<Item = &'a Shape> {
        self.shapes(Kind::Line)
    }

    pub(crate) fn texts(self) -> impl Iterator<Item = &'a Text> {
        self.page
            .texts
            .iter()
            .filter(move |text| self.area.holds(text.place))
    }

    /// All that is written here.
    pub(crate) fn words(self) -> String {
        self.texts()
            .map(|text| &*text.words)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The same, struck out. The caller has to check what it says.
    pub(crate) fn read(self) -> String {
        self.texts().map(Text::read).collect::<Vec<_>>().join(" ")
    }

    /// Strikes out the first sentence of this form, and tells in which text it stood.
    pub(crate) fn locate(self, form: Form) -> Option<(&'a Text, Said)> {
        self.texts().find_map(|text| {
            let mut unread = text.unread.borrow_mut();
            if unread.is_empty() {
                return None;
            }
            let (range, said) = form.find(self.language(), &unread)?;
            unread.replace_range(range, "¶");
            self.note(form.0);
            Some((text, said))
        })
    }

    pub(crate) fn take(self, form: Form) -> Option<Said> {
        self.locate(form).map(|(_, said)| said)
    }

    pub(crate) fn take_all(self, form: Form) -> Vec<Said> {
        std::iter::from_fn(|| self.take(form)).collect()
    }

    #[track_caller]
    pub(crate) fn expect(self, form: Form) -> Said {
        let Some(said) = self.take(form) else {
            panic!("{form:?} is not in {self:?}");
        };
        said
    }

    /// What a text says in this form, whether or not it has been struck out.
    pub(crate) fn peek(self, text: &Text, form: Form) -> Option<Said> {
        form.find(self.language(), &text.words)
            .map(|(_, said)| said)
    }

    /// The whole page of which it is a part.
    pub(crate) fn page(self) -> Self {
        self.at(self.page.area)
    }

    /// Records that a kind of claim was checked.
    pub(crate) fn note(self, kind: &'static str) {
        self.printout.met.borrow_mut().insert(kind);
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "“{}”", self.words())
    }
}
