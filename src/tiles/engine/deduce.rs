//! The deductions that a person can make on a board with no gaps.
//!
//! Every place must be filled. So a fit that leaves some place with nothing is in no layout, and
//! when one fit of a place remains, every layout has it.

use super::pieces::Pieces;
use super::problem::Problem;
use crate::bits::Bits;
use crate::tiles::puzzle::Look;

/// The forced tiles that a chain may follow.
const MAX_CHAIN: usize = 3;
/// Chains are tried only at a place that has at most this many fits after the second rule.
const MAX_FITS_FOR_CHAINS: usize = 4;

/// How a fit may be ruled out. Each rule includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// Not at all: the place has just one.
    OnlyFit,
    /// It leaves a neighbouring empty place with nothing that fits.
    DeadNeighbour,
    /// It forces tiles beside it, one after another, and these leave such a place.
    Chain,
}

pub struct Deduction {
    pub place: usize,
    pub look: Look,
    /// Why each other fit of the place fails.
    pub refutations: Vec<Refutation>,
}

pub struct Refutation {
    pub look: Look,
    /// Each place that is forced, with what it must show.
    pub forced: Vec<(usize, Look)>,
    /// The place that is left with nothing.
    pub dead: usize,
}

#[derive(Clone)]
pub struct Deducer<'a, M> {
    pieces: &'a Pieces<M>,
    domains: Vec<M>,
    is_open: Vec<bool>,
    on_offer: M,
}

impl<'a, M: Bits> Deducer<'a, M> {
    pub fn new(problem: &Problem, pieces: &'a Pieces<M>) -> Self {
        let is_open = problem.fixed.iter().map(Option::is_none).collect();
        Self { pieces, domains: pieces.domains.clone(), is_open, on_offer: pieces.on_offer }
    }

    pub fn place_look(&mut self, place: usize, look: Look) {
        if let Some(piece) = self.fits(place).members().find(|&piece| self.pieces.looks[piece] == look) {
            self.place(place, piece);
        }
    }

    /// Deduces for as long as the rule allows, and returns the places that are still empty.
    pub fn deduce_all(&mut self, deepest: Rule) -> Vec<usize> {
        while let Some(deduction) = self.deduce(deepest) {
            self.place_look(deduction.place, deduction.look);
        }
        self.open_places().collect()
    }

    /// The simplest deduction: by the first rule that gives one, at the place with the fewest fits.
    pub fn deduce(&mut self, deepest: Rule) -> Option<Deduction> {
        let mut places: Vec<(usize, usize)> =
            self.open_places().map(|place| (self.fits(place).members().count(), place)).collect();
        places.sort_unstable();
        let rules =
            [Rule::OnlyFit, Rule::DeadNeighbour, Rule::Chain].into_iter().filter(|&rule| rule <= deepest);
        rules
            .flat_map(|rule| places.iter().map(move |&(_, place)| (rule, place)))
            .find_map(|(rule, place)| self.deduce_at(place, rule))
    }

    fn deduce_at(&mut self, place: usize, rule: Rule) -> Option<Deduction> {
        let most = if rule == Rule::Chain { MAX_FITS_FOR_CHAINS } else { 1 };
        let (mut left, mut refutations) = (Vec::new(), Vec::new());
        for piece in self.fits(place).members() {
            match (rule > Rule::OnlyFit).then(|| self.refute(place, piece, 0)).flatten() {
                Some(refutation) => refutations.push(refutation),
                None if left.len() == most => return None,
                None => left.push(piece),
            }
        }
        if rule == Rule::Chain {
            left.retain(|&piece| {
                let shortest = (1..=MAX_CHAIN).find_map(|chain| self.refute(place, piece, chain));
                shortest.map(|refutation| refutations.push(refutation)).is_none()
            });
        }
        let [piece] = left[..] else { return None };
        Some(Deduction { place, look: self.pieces.looks[piece], refutations })
    }

    fn refute(&mut self, place: usize, piece: usize, chain: usize) -> Option<Refutation> {
        let mut supposed = Vec::new();
        let dead = self.dead_end(place, piece, chain, &mut supposed)?;
        let forced = supposed[1..].iter().map(|&(place, piece)| (place, self.pieces.looks[piece])).collect();
        Some(Refutation { look: self.pieces.looks[piece], forced, dead })
    }

    /// Supposes a piece, and looks beside all supposed ones for a place with nothing, following up
    /// to `chain` forced pieces. If there is one, `supposed` keeps the way there.
    fn dead_end(
        &mut self,
        place: usize,
        piece: usize,
        chain: usize,
        supposed: &mut Vec<(usize, usize)>,
    ) -> Option<usize> {
        let before = self.pieces.around[place].map(|next| next.map(|next| (next, self.domains[next])));
        self.place(place, piece);
        supposed.push((place, piece));
        let beside = || {
            supposed
                .iter()
                .flat_map(|&(place, _)| self.pieces.around[place])
                .flatten()
                .filter(|&next| self.is_open[next])
        };
        let mut dead = beside().find(|&next| self.fits(next) == M::EMPTY);
        if dead.is_none() && chain > 0 {
            let forced: Vec<usize> =
                beside().filter(|&next| self.fits(next).without_lowest() == M::EMPTY).collect();
            dead = forced
                .into_iter()
                .find_map(|next| self.dead_end(next, self.fits(next).lowest(), chain - 1, supposed));
        }
        if dead.is_none() {
            supposed.pop();
        }
        before.into_iter().flatten().for_each(|(next, domain)| self.domains[next] = domain);
        (self.is_open[place], self.on_offer) = (true, self.on_offer ^ self.pieces.used[piece]);
        dead
    }

    fn place(&mut self, place: usize, piece: usize) {
        (self.is_open[place], self.on_offer) = (false, self.on_offer ^ self.pieces.used[piece]);
        for (side, next) in self.pieces.around[place].into_iter().enumerate() {
            if let Some(next) = next {
                self.domains[next] = self.domains[next] & self.pieces.beside[side][piece];
            }
        }
    }

    fn fits(&self, place: usize) -> M {
        self.domains[place] & self.on_offer
    }

    fn open_places(&self) -> impl Iterator<Item = usize> {
        (0..self.is_open.len()).filter(|&place| self.is_open[place])
    }
}
