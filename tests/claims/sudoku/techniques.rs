//! The techniques by name, and the sentence that each one's reasoning must have.

use super::argument::{Argument, Verdict, ensure};

pub(super) struct Technique {
    pub(super) id: &'static str,
    /// English and Turkish, in small letters.
    pub(super) names: [&'static str; 2],
    /// One of these forms is in its reasoning.
    forms: &'static [&'static str],
    /// How many cells or lines that sentence counts, where the name says so.
    size: Option<usize>,
}

impl Technique {
    pub(super) fn with_id(id: &str) -> &'static Self {
        let found = TECHNIQUES.iter().find(|technique| technique.id == id);
        found.unwrap_or_else(|| panic!("no technique has the id {id}"))
    }

    /// The reasoning is this technique's, and it comes to a result.
    pub(super) fn fits(&self, argument: &Argument) -> Verdict {
        let mut sentences = argument.said.iter();
        let key = sentences.find(|said| self.forms.contains(&said.form));
        let key = key.ok_or_else(|| format!("this is not the reasoning of {}", self.id))?;
        if let Some(size) = self.size {
            ensure!(key["count"] == [size] || key["units"].len() == size);
        }
        let result_count = argument.placed.len() + argument.removed.len();
        ensure!(result_count > 0 || self.id == "candidates");
        Ok(())
    }
}

const fn technique(
    id: &'static str,
    names: [&'static str; 2],
    forms: &'static [&'static str],
    size: Option<usize>,
) -> Technique {
    Technique {
        id,
        names,
        forms,
        size,
    }
}

#[rustfmt::skip]
pub(super) const TECHNIQUES: &[Technique] = &[
    technique("full-house", ["full house", "son boş kare"], &["full-house"], None),
    technique("missing-digits", ["missing digits", "eksik rakamlar"], &["missing"], None),
    technique("hidden-single", ["hidden single", "sıkıştırma"], &["one-left"], None),
    technique("naked-single", ["naked single", "tek ihtimal"], &["look-at-cell"], None),
    technique("pointing", ["pointing", "satır-sütun etkileşimi"], &["intersection"], None),
    technique("claiming", ["claiming", "bölgeye kilitleme"], &["intersection"], None),
    technique("candidates", ["writing candidates", "ihtimalleri yazmak"], &["pencil-in", "write-what-is-left"], None),
    technique("naked-pair", ["naked pair", "açık ikili"], &["naked-set"], Some(2)),
    technique("hidden-pair", ["hidden pair", "gizli ikili"], &["hidden-set"], Some(2)),
    technique("hidden-pair-box", ["hidden pair in a box", "bölgede gizli ikili"], &["hidden-set"], Some(2)),
    technique("hidden-pair-line", ["hidden pair in a line", "satır ya da sütunda gizli ikili"], &["hidden-set"], Some(2)),
    technique("naked-triple", ["naked triple", "açık üçlü"], &["naked-set"], Some(3)),
    technique("hidden-triple", ["hidden triple", "gizli üçlü"], &["hidden-set"], Some(3)),
    technique("naked-quad", ["naked quad", "açık dörtlü"], &["naked-set"], Some(4)),
    technique("hidden-quad", ["hidden quad", "gizli dörtlü"], &["hidden-set"], Some(4)),
    technique("x-wing", ["x-wing", "x kanadı"], &["fish"], Some(2)),
    technique("swordfish", ["swordfish", "kılıç balığı"], &["fish"], Some(3)),
    technique("jellyfish", ["jellyfish", "denizanası"], &["fish"], Some(4)),
    technique("finned-x-wing", ["finned x-wing", "yüzgeçli x kanadı"], &["finned-fish"], Some(2)),
    technique("finned-swordfish", ["finned swordfish", "yüzgeçli kılıç balığı"], &["finned-fish"], Some(3)),
    technique("finned-jellyfish", ["finned jellyfish", "yüzgeçli denizanası"], &["finned-fish"], Some(4)),
    technique("skyscraper", ["skyscraper", "gökdelen"], &["not-both"], None),
    technique("two-string-kite", ["two-string kite", "iki ipli uçurtma"], &["not-both"], None),
    technique("empty-rectangle", ["empty rectangle", "boş dikdörtgen"], &["empty-rectangle"], None),
    technique("simple-colors", ["simple colours", "renklendirme"], &["colours"], None),
    technique("multi-colors", ["multi-colours", "çoklu renklendirme"], &["more-colours"], None),
    technique("xy-wing", ["xy-wing", "xy kanadı"], &["pincer"], None),
    technique("xyz-wing", ["xyz-wing", "xyz kanadı"], &["pincer"], None),
    technique("w-wing", ["w-wing", "w kanadı"], &["w-wing"], None),
    technique("unique-rectangle", ["unique rectangle", "tek çözüm dikdörtgeni"], &["rectangle"], None),
    technique("hidden-rectangle", ["hidden rectangle", "gizli dikdörtgen"], &["hidden-rectangle"], None),
    technique("avoidable-rectangle", ["avoidable rectangle", "kaçınılabilir dikdörtgen"], &["no-givens"], None),
    technique("bug", ["bug+1", "ikili çıkmaz"], &["bug"], None),
    technique("x-chain", ["x-chain", "x zinciri"], &["link-in-unit"], None),
    technique("xy-chain", ["xy-chain", "xy zinciri"], &["link-in-cell", "remote-pairs"], None),
    technique("aic", ["alternating chain", "almaşık zincir"], &["link-in-cell", "link-in-unit"], None),
    technique("grouped-aic", ["grouped chain", "gruplu zincir"], &["link-in-unit", "set-link", "link-in-cell"], None),
    technique("sue-de-coq", ["sue de coq", "sue de coq"], &["sue-de-coq"], None),
    technique("als-xz", ["almost locked sets", "neredeyse kilitli kümeler"], &["one-shared", "two-shared"], None),
    technique("als-xy-wing", ["als-xy-wing", "kümeli xy kanadı"], &["end-sets"], None),
    technique("als-chain", ["als chain", "küme zinciri"], &["end-sets"], None),
    technique("death-blossom", ["death blossom", "ölüm çiçeği"], &["blossom"], None),
    technique("forcing-chain", ["forcing chain", "varsayım zinciri"], &["dead-end"], None),
    technique("nested-chain", ["nested chain", "iç içe varsayım"], &["refuted"], None),
    technique("search", ["search", "arama"], &["search"], None),
    technique("cage-last-cell", ["last cell of a cage", "kafesin son karesi"], &["cage"], None),
    technique("cage-combinations", ["cage combinations", "kafes seçenekleri"], &["cage"], None),
    technique("cage-claim", ["a cage's claim", "kafesin zorunlu rakamı"], &["cage-claim"], None),
    technique("innie-outie", ["innies and outies", "artan ya da taşan kare"], &["cages-cover"], None),
    technique("innie-group", ["groups of innies", "artan kareler grubu"], &["cages-cover"], None),
    technique("bar-end", ["beside a bar", "çubuğun yanı"], &["bar"], None),
    technique("bar-support", ["across a bar", "çubuğun iki yanı"], &["across-bar"], None),
    technique("no-bar", ["where there is no bar", "çubuk olmayan yer"], &["across-no-bar"], None),
    technique("bar-run", ["runs of bars", "çubuk dizisi"], &["run"], None),
    technique("parity", ["odd or even", "tek mi çift mi"], &["marked"], None),
    technique("parity-count", ["counting evens", "çiftleri sayma"], &["parity-count"], None),
    technique("common-sight", ["seeing all places", "bütün yerleri gören kare"], &["sight"], None),
    technique("leftovers", ["law of leftovers", "artanlar kuralı"], &["leftovers"], None),
];
