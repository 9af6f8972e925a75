#include "solver/model/rules.h"

#include "proto/puzzle.pb.h"
#include "solver/model/types.h"

namespace nonet {

v1::Clue Rules::SourceOf(ClueId clue) const {
  const int flag = clue.index() - static_cast<int>(cages.size());
  const int constraint = flag - static_cast<int>(flags.size());
  v1::Clue record;
  if (flag < 0) {
    record.set_cage(clue.index());
  } else if (constraint < 0) {
    record.set_rule(*std::next(flags.begin(), flag));
  } else {
    record.set_constraint(constraint);
  }
  return record;
}

Rules Rules::Without(ClueId clue) const {
  const v1::Clue source = SourceOf(clue);
  Rules rest = *this;
  if (source.has_cage()) rest.cages.erase(rest.cages.begin() + source.cage());
  if (source.has_rule()) rest.flags.erase(source.rule());
  if (source.has_constraint())
    rest.constraints.erase(rest.constraints.begin() + source.constraint());
  return rest;
}

}  // namespace nonet
