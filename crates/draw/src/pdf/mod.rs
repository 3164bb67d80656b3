//! Drawings as a PDF file. Higher-level writers bring a font compiler that would be a tenth of the first build.

mod page;
mod subset;

use crate::Drawing;
use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Stream, TextStr, writers::Resources};
use std::io::Write;
use subset::Subset;

/// A page has no area, or the library refused the document.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the PDF could not be made: {0}")]
pub struct PdfError(String);

impl PdfError {
    fn because(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}

impl Drawing {
    /// The drawings as the pages of a PDF file, titled as the first is. It holds no date, so the
    /// same pages give the same bytes. `language` is a tag such as `tr`.
    pub fn to_pdf<'a>(
        pages: impl IntoIterator<Item = &'a Self>,
        language: &str,
    ) -> Result<Vec<u8>, PdfError> {
        let mut pages = pages.into_iter().peekable();
        let first = *pages.peek().ok_or_else(|| PdfError::because("no pages"))?;
        let mut file = File {
            pdf: Pdf::new(),
            next_id: Ref::new(1),
        };
        let [catalog, info, tree, resources] = file.ids();
        let mut subsets = [false, true].map(Subset::new);
        let mut page_ids = Vec::new();
        for drawing in pages {
            page_ids.push(file.add_page(drawing, tree, resources, &mut subsets)?);
        }
        let mut fonts = Vec::new();
        for subset in subsets.iter().filter(|subset| subset.is_used()) {
            fonts.push((subset.name(), subset.embed(&mut file)?));
        }
        let mut pdf = file.pdf;
        pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
        pdf.indirect(resources)
            .start::<Resources<'_>>()
            .fonts()
            .pairs(fonts);
        pdf.catalog(catalog).pages(tree).lang(TextStr(language));
        pdf.document_info(info).title(TextStr(&first.title));
        Ok(pdf.finish())
    }
}

struct File {
    pdf: Pdf,
    next_id: Ref,
}

impl File {
    fn ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next_id.bump())
    }

    fn add_page(
        &mut self,
        drawing: &Drawing,
        tree: Ref,
        resources: Ref,
        subsets: &mut [Subset; 2],
    ) -> Result<Ref, PdfError> {
        let is_length = |side: f32| side.is_finite() && side > 0.0;
        if !is_length(drawing.width) || !is_length(drawing.height) {
            return Err(PdfError::because("an empty page"));
        }
        let [page, content] = self.ids();
        self.add_stream(content, &page::content(drawing, subsets), |_| {})?;
        self.pdf
            .page(page)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, drawing.width, drawing.height))
            .contents(content)
            .pair(Name(b"Resources"), resources);
        Ok(page)
    }

    /// Compresses `bytes`; `describe` adds to the stream's dictionary.
    fn add_stream(
        &mut self,
        id: Ref,
        bytes: &[u8],
        describe: impl FnOnce(&mut Stream<'_>),
    ) -> Result<(), PdfError> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
        let packed = packed.map_err(PdfError::because)?;
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        Ok(())
    }
}
