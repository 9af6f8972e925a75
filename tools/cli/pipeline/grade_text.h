// Grades, as columns and as sentences.

#ifndef NONET_TOOLS_CLI_PIPELINE_GRADE_TEXT_H_
#define NONET_TOOLS_CLI_PIPELINE_GRADE_TEXT_H_

#include <string>

#include "proto/puzzle.pb.h"
#include "tools/cli/pipeline/tally.h"

namespace nonet {

// Level, rating, guess depth, guesses, effort and hardest technique, each after a tab.
void AppendGradeColumns(const v1::Puzzle& puzzle, std::string& out);

// One line, such as "hard, rated 4.2 (XY-Wing)".
std::string GradeHeadline(const v1::Grade& grade);

// Several lines on what makes the puzzle that level.
std::string ExplainGrade(const v1::Grade& grade);

std::string LevelHistogram(const Tally& tally, bool unicode);

}  // namespace nonet

#endif  // NONET_TOOLS_CLI_PIPELINE_GRADE_TEXT_H_
