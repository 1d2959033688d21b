//! The simulation's dialogue, which runs only under the menu.

use core::fmt::{self, Write};
use core::ops::Range;

use super::answer;
use super::dialogue::{Script, Turn, ask};
use crate::compact::Number;
use crate::tour::{DEFAULT_TOURS, GROUP, Histogram, Report, Simulation};

#[derive(Debug)]
pub(super) struct Touring {
    step: Step,
    seed: u64,
    histogram: Histogram,
}

#[derive(Debug)]
enum Step {
    Ask,
    Simulate { remaining: Range<u64> },
    Print { part: u32 },
    Done,
}

impl Touring {
    pub const fn new(seed: u64) -> Self {
        Self {
            step: Step::Ask,
            seed,
            histogram: Histogram::new(),
        }
    }

    pub fn report(&self) -> Option<Report<'_>> {
        matches!(self.step, Step::Done).then(|| Simulation::new(self.seed).report(&self.histogram))
    }

    /// Lets `run` do the remaining tours. Returns false if it gave up.
    pub fn offload(
        &mut self,
        run: impl FnOnce(&Simulation, Range<u64>) -> Option<Histogram>,
    ) -> bool {
        if let Step::Simulate { remaining } = &self.step {
            let Some(histogram) = run(&Simulation::new(self.seed), remaining.clone()) else {
                return false;
            };
            self.histogram.merge(&histogram);
            self.step = Step::Print { part: 0 };
        }
        true
    }
}

impl Script for Touring {
    fn speak(&mut self, out: &mut dyn Write) -> Result<Turn, fmt::Error> {
        match &mut self.step {
            Step::Ask => {
                let default = Number::new(DEFAULT_TOURS);
                return ask(out, format_args!("How many tours? (enter for {default}): "));
            }
            Step::Simulate { remaining } => {
                let group = remaining.start..remaining.end.min(remaining.start + GROUP);
                remaining.start = group.end;
                if remaining.is_empty() {
                    self.step = Step::Print { part: 0 };
                }
                Simulation::run_classic(self.seed, group, &mut self.histogram);
            }
            Step::Print { part } => {
                let report = Simulation::new(self.seed).report(&self.histogram);
                if !report.write_part(out, *part)? {
                    self.step = Step::Done;
                    return Ok(Turn::Results);
                }
                *part += 1;
            }
            Step::Done => return Ok(Turn::Done),
        }
        Ok(Turn::More)
    }

    fn hear(&mut self, answer: &[u8], out: &mut dyn Write) -> fmt::Result {
        let tours = if answer.is_empty() {
            Ok(DEFAULT_TOURS)
        } else {
            answer::tours(answer)
        };
        match tours {
            Ok(tours) => {
                self.step = Step::Simulate {
                    remaining: 0..tours,
                }
            }
            Err(refusal) => refusal.tell(out)?,
        }
        Ok(())
    }

    fn is_simulating(&self) -> bool {
        matches!(self.step, Step::Simulate { .. })
    }
}
