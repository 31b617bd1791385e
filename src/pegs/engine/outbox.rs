//! Expands a chunk of positions, and sorts the children by the shard that will merge them.

use multiversion::multiversion;
use prefetch_index::prefetch_index;

use super::atlas::Atlas;
use super::blocks::Reader;
use super::rules::{Images, Rules};
use super::shard::Sharding;
use super::sieve::Sieve;
use super::tally::Tally;
use crate::bits::Bits;
use crate::search::{Claim, GaveUp, Run};

/// The parents that go through each stage together, so that what they need stays in the cache.
const GROUP: usize = 64;

/// Which children are worth keeping.
#[derive(Clone, Copy)]
pub enum Filter<'a> {
    All,
    Atlas(&'a Atlas),
    Sieve(&'a Sieve),
}

/// It is filled again and again, since fresh memory costs more than what is written to it.
pub(super) struct Outbox<B, T> {
    children: Vec<(B, T)>,
    /// Where each shard's children start, and where the last one's end.
    bounds: Vec<usize>,
    sharding: Sharding<B>,
    claim: Claim,
}

/// A reduced position, and its parent's place in the chunk.
type Child<B> = (B, u16);

/// A jump from one of a group's positions.
#[derive(Clone, Copy)]
struct Step {
    parent: u16,
    jump: u16,
}

impl<B: Bits, T: Tally> Outbox<B, T> {
    pub fn new(sharding: Sharding<B>, run: &Run<'_>) -> Result<Self, GaveUp> {
        let bounds = vec![0; sharding.shards + 1];
        Ok(Self { children: Vec::new(), bounds, sharding, claim: run.memory.claim(0)? })
    }

    pub fn fill(
        &mut self,
        parents: &[(B, T)],
        rules: &Rules<'_, B>,
        filter: Filter<'_>,
        run: &Run<'_>,
    ) -> Result<(), GaveUp> {
        run.search.advance(parents.len())?;
        let (mut children, mut steps) = (Vec::with_capacity(8 * parents.len()), Vec::new());
        let reader = if let Filter::Atlas(atlas) = filter { Some((atlas, atlas.reader())) } else { None };
        for (first, group) in (0..).step_by(GROUP).zip(parents.chunks(GROUP)) {
            steps.clear();
            match &reader {
                Some((atlas, reader)) => add_marked_steps(group, rules, atlas, reader, &mut steps),
                None => (0..).zip(group).for_each(|(parent, &(pegs, _))| {
                    rules.for_each_jump(pegs, |jump| steps.push(Step { parent, jump: jump as u16 }));
                }),
            }
            play(&steps, group, first, rules, &mut children);
        }
        let _claim = run.memory.claim(children.capacity() * size_of::<Child<B>>())?;
        if let Filter::Sieve(sieve) = filter {
            sieve.sift(&mut children);
        }
        self.sort(&children, parents, run)
    }

    /// A counting sort, which gives each child its parent's tally.
    fn sort(&mut self, children: &[Child<B>], parents: &[(B, T)], run: &Run<'_>) -> Result<(), GaveUp> {
        if children.len() > self.children.len() {
            let room = children.len() + children.len() / 8;
            (self.children, self.claim) = run.memory.vec(room)?;
            self.children.resize(room, (B::EMPTY, T::NONE));
        }
        let (bounds, sorted) = (&mut self.bounds[..], &mut self.children[..]);
        let sharding = self.sharding;
        bounds.fill(0);
        children.iter().for_each(|&(pegs, _)| bounds[sharding.of(pegs)] += 1);
        (0..sharding.shards).for_each(|shard| bounds[shard + 1] += bounds[shard]);
        for &(pegs, parent) in children {
            let end = &mut bounds[sharding.of(pegs)];
            *end -= 1;
            sorted[*end] = (pegs, parents[usize::from(parent)].1.clone());
        }
        Ok(())
    }

    pub fn shard(&self, shard: usize) -> &[(B, T)] {
        &self.children[self.bounds[shard]..self.bounds[shard + 1]]
    }
}

/// Adds the child of each step. `first` is the group's place in the chunk.
#[multiversion(targets("x86_64+avx2"))]
fn play<B: Bits, T>(
    steps: &[Step],
    group: &[(B, T)],
    first: u16,
    rules: &Rules<'_, B>,
    children: &mut Vec<Child<B>>,
) {
    let images: Vec<Images<B>> = group.iter().map(|&(pegs, _)| rules.images(pegs)).collect();
    for &Step { parent, jump } in steps {
        children.push((rules.reduce_after(&images[usize::from(parent)], usize::from(jump)), first + parent));
    }
}

/// Each word of the atlas is asked for well before it is read, so the cache misses overlap.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn add_marked_steps<B: Bits, T>(
    group: &[(B, T)],
    rules: &Rules<'_, B>,
    atlas: &Atlas,
    reader: &Reader<'_>,
    steps: &mut Vec<Step>,
) {
    let mut places = Vec::with_capacity(16 * group.len());
    for (parent, &(pegs, _)) in (0..).zip(group) {
        let index = atlas.index(pegs);
        rules.for_each_jump(pegs, |jump| {
            let (word, bit) = reader.place(atlas.index_after(index, jump));
            prefetch_index(std::slice::from_ref(word), 0);
            places.push((word, bit, Step { parent, jump: jump as u16 }));
        });
    }
    let mut kept = 0;
    steps.resize(places.len(), Step { parent: 0, jump: 0 });
    for (word, bit, step) in places {
        steps[kept] = step;
        kept += (word >> bit) as usize & 1;
    }
    steps.truncate(kept);
}
