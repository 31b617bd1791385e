//! Selecting, turning and putting down tiles.

use super::{Game, Selection};
use crate::play::command::Event;
use crate::play::moves::{Move, Placing, Square};
use crate::play::refusal::Refusal;
use crate::play::state::{State, tile_of};
use crate::tiles::{Cause, Placement, Position};

impl Game {
    /// How a tile lies now, on the board or in the tray.
    pub fn turns(&self, tile: usize) -> usize {
        match self.placement(tile) {
            Ok(Some(placement)) => placement.turns(),
            _ => self.tray.get(tile).copied().unwrap_or(0),
        }
    }

    pub(super) fn point_at_tile(&mut self, tile: usize) -> Result<Event, Refusal> {
        if let Some(Selection::Place(square)) = self.selection {
            let turned =
                |by: usize| Move::Place(Placing { tile, turns: (self.turns(tile) + by) % 4, square });
            let fitting: Vec<usize> = (0..4).filter(|&by| self.state().after(turned(by)).is_ok()).collect();
            // It goes in as it lies, or turned if that leaves the player no choice to make.
            if let [by @ 0, ..] | [by] = fitting[..] {
                return self.play(vec![turned(by)]);
            }
        }
        self.select_tile(tile)
    }

    fn select_tile(&mut self, tile: usize) -> Result<Event, Refusal> {
        if self.placement(tile)?.is_some() {
            // A tile that can't be taken out can't be picked up either.
            self.state().after(Move::TakeOut { tile })?;
        }
        self.selection = Some(Selection::Tile(tile));
        Ok(Event::Selected)
    }

    pub(super) fn point_at_place(&mut self, square: Square) -> Result<Event, Refusal> {
        let position = self.position()?;
        if !position.puzzle().size().places().any(|place| place == square.into()) {
            return Err(Refusal::NotOfThisGame);
        }
        let standing = position.at(square.into()).map(|placement| placement.tile().index());
        if let (None, &[step @ Move::Place(hinted)]) = (self.selection, self.hinted())
            && hinted.square == square
        {
            return self.play(vec![step]);
        }
        match (self.selection, standing) {
            (Some(Selection::Tile(tile)), _) if standing == Some(tile) => self.turn(tile, 1),
            (Some(Selection::Tile(tile)), _) => self.drop_tile(tile, square),
            (_, Some(tile)) => self.select_tile(tile),
            (Some(Selection::Place(selected)), None) if selected == square => {
                self.selection = None;
                Ok(Event::Deselected)
            }
            (_, None) => {
                self.selection = Some(Selection::Place(square));
                Ok(Event::Selected)
            }
        }
    }

    pub(super) fn drop_tile(&mut self, tile: usize, square: Square) -> Result<Event, Refusal> {
        let placing = Placing { tile, turns: self.turns(tile), square };
        match (self.placement(tile)?, self.position()?.at(square.into())) {
            (None, None) => self.play(vec![Move::Place(placing)]),
            (source, target) if source == target => Ok(Event::Nothing),
            _ => self.play(vec![Move::Swap(placing)]),
        }
    }

    pub(super) fn turn(&mut self, tile: usize, quarters: usize) -> Result<Event, Refusal> {
        let placement = self.placement(tile)?;
        if !self.position()?.puzzle().allows_turning() {
            return Err(self.position()?.refuse(Cause::NoTurning).into());
        }
        let turns = (self.turns(tile) + quarters % 4) % 4;
        let in_place = placement.map(|placement| Move::Swap(Placing { turns, ..placement.into() }));
        let event = match in_place {
            Some(step) if self.state().after(step).is_ok() => self.play(vec![step])?,
            Some(_) => {
                self.play(vec![Move::TakeOut { tile }])?;
                Event::Turned { tile, was_lifted: true }
            }
            None => Event::Turned { tile, was_lifted: false },
        };
        self.tray[tile] = turns;
        self.selection = Some(Selection::Tile(tile));
        Ok(event)
    }

    pub(super) fn act(
        &mut self,
        named: Option<usize>,
        quarters: Option<usize>,
        square: Option<Square>,
    ) -> Result<Event, Refusal> {
        let tile = match (named, self.selection) {
            (Some(tile), _) | (None, Some(Selection::Tile(tile))) => tile,
            (None, _) => return Err(Refusal::NoTileChosen),
        };
        match (self.placement(tile)?, quarters, square) {
            (Some(_), None, None) => self.play(vec![Move::TakeOut { tile }]),
            (Some(placed), ..) => Err(self.position()?.refuse(Cause::AlreadyPlaced(placed)).into()),
            (None, None, None) => self.select_tile(tile),
            (None, Some(quarters), None) => self.turn(tile, quarters),
            (None, _, Some(square)) => {
                let turns = (self.turns(tile) + quarters.unwrap_or(0) % 4) % 4;
                self.play(vec![Move::Place(Placing { tile, turns, square })])
            }
        }
    }

    /// A tile that a move takes off the board lies in the tray as it stood.
    pub(super) fn lay_down_lifted_tiles(&mut self, before: &State) {
        for placement in before.tiles().map_or(&[][..], Position::placements) {
            let tile = placement.tile().index();
            if self.placement(tile) == Ok(None) {
                self.tray[tile] = placement.turns();
            }
        }
    }

    fn position(&self) -> Result<&Position, Refusal> {
        self.state().tiles().ok_or(Refusal::NotOfThisGame)
    }

    fn placement(&self, tile: usize) -> Result<Option<Placement>, Refusal> {
        let position = self.position()?;
        Ok(position.placement(tile_of(position.puzzle(), tile)?))
    }
}
