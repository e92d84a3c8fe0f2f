//! From a tree with no mistakes to the machine's instructions, in one pass.

mod compiler;
mod expression;
mod statement;

use super::code::{Code, Op, Routine};
use super::names::Names;
use super::tree::Tree;
use compiler::Compiler;

pub fn compile(tree: &Tree) -> Code {
    let (mut code, procedures) = (Code::default(), Names::procedures(tree));
    for routine in tree.routines() {
        let (entry, parameters) = (code.instructions.len(), routine.parameters.len());
        let mut compiler = Compiler::new(&mut code, &procedures, routine);
        compiler.block(&routine.body);
        compiler.emit(Op::Leave);
        let variables = compiler.variables.in_order.iter().map(|name| name.text.clone()).collect();
        // Even a frame with no variable has room for its result.
        let width = compiler.width.max(1) as usize;
        code.widest = code.widest.max(width);
        code.routines.push(Routine {
            name: routine.name.text.clone(),
            entry,
            parameters,
            variables,
            width,
        });
    }
    let steps = code.instructions.split(|instruction| instruction.is_step);
    code.heaviest = code.widest + steps.map(<[_]>::len).max().unwrap_or(0);
    code
}
