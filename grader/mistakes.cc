#include "grader/mistakes.h"

#include "proto/puzzle.pb.h"

namespace nonet {

v1::Step MistakeTemplate(v1::Mistake mistake) {
  const bool is_entry = mistake == v1::MISTAKE_WRONG_ENTRY;
  v1::Step step;
  step.set_mistake(mistake);
  step.set_where("There is a mistake in {house}.");
  step.set_name(is_entry ? "wrong entry" : "missing mark");
  step.set_reason(is_entry ? "The {digit} in {cell} leads to no solution."
                           : "The marks of {cell} rule out its true digit.");
  step.set_move(is_entry ? "Clear {cell}." : "Mark {digit} in {cell}.");
  return step;
}

}  // namespace nonet
