// The table of how each kind of clue is drawn.

#ifndef NONET_TOOLS_DRAW_RULES_KINDS_H_
#define NONET_TOOLS_DRAW_RULES_KINDS_H_

#include "proto/constraint.pb.h"
#include "solver/model/rules.h"
#include "solver/rules/kinds.h"

namespace nonet {

class Sketcher;

// Each explains its rule, and adds the clue's shapes and characters.
void Draw(const Cage& cage, Sketcher& sketcher);
void Draw(const Diagonal& diagonal, Sketcher& sketcher);
void Draw(const Windows& windows, Sketcher& sketcher);
void Draw(const AntiKnight& rule, Sketcher& sketcher);
void Draw(const AntiKing& rule, Sketcher& sketcher);
void Draw(const v1::Thermometer& thermometer, Sketcher& sketcher);
void Draw(const v1::Arrow& arrow, Sketcher& sketcher);
void Draw(const v1::WhiteDot& dot, Sketcher& sketcher);
void Draw(const v1::BlackDot& dot, Sketcher& sketcher);
void Draw(const v1::Xv& xv, Sketcher& sketcher);
void Draw(const v1::GreaterThan& sign, Sketcher& sketcher);
void Draw(const v1::NonConsecutive& rule, Sketcher& sketcher);
void Draw(const v1::AllBlackDotsGiven& rule, Sketcher& sketcher);
void Draw(const v1::AllXvGiven& rule, Sketcher& sketcher);
void Draw(const v1::Whisper& whisper, Sketcher& sketcher);
void Draw(const v1::Renban& line, Sketcher& sketcher);
void Draw(const v1::Palindrome& line, Sketcher& sketcher);
void Draw(const v1::BetweenLine& line, Sketcher& sketcher);
void Draw(const v1::RegionSumLine& line, Sketcher& sketcher);
void Draw(const v1::EntropicLine& line, Sketcher& sketcher);
void Draw(const v1::ModularLine& line, Sketcher& sketcher);
void Draw(const v1::ZipperLine& line, Sketcher& sketcher);
void Draw(const v1::LittleKiller& clue, Sketcher& sketcher);
void Draw(const v1::Sandwich& clue, Sketcher& sketcher);
void Draw(const v1::XSum& clue, Sketcher& sketcher);
void Draw(const v1::Skyscraper& clue, Sketcher& sketcher);
void Draw(const v1::Quadruple& quadruple, Sketcher& sketcher);
void Draw(const v1::Odd& odd, Sketcher& sketcher);
void Draw(const v1::Even& even, Sketcher& sketcher);
void Draw(const v1::Maximum& maximum, Sketcher& sketcher);
void Draw(const v1::Minimum& minimum, Sketcher& sketcher);
void Draw(const v1::Clone& clone, Sketcher& sketcher);
void Draw(const v1::RowIndexer& indexer, Sketcher& sketcher);
void Draw(const v1::ColumnIndexer& indexer, Sketcher& sketcher);
void Draw(const v1::BoxIndexer& indexer, Sketcher& sketcher);
void Draw(const v1::ExtraRegion& region, Sketcher& sketcher);
void Draw(const v1::DisjointGroups& rule, Sketcher& sketcher);
void Draw(const v1::GivenMarks& marks, Sketcher& sketcher);

// What is unusual in the geometry itself.
void ExplainRegions(Sketcher& sketcher);
void ExplainOverlap(Sketcher& sketcher);

}  // namespace nonet

#endif  // NONET_TOOLS_DRAW_RULES_KINDS_H_
