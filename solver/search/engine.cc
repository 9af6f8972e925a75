#include "solver/search/engine.h"

#include <utility>

#include "absl/functional/function_ref.h"
#include "solver/context.h"
#include "solver/model/grid.h"

namespace nonet {
namespace {

class SingleQuestion final : public Inquiry {
 public:
  SingleQuestion(const Question& question, absl::FunctionRef<void(const Grid&)> on_solution)
      : question_(&question), on_solution_(on_solution) {}

  const Question* Ask(Slot /*slot*/) override { return std::exchange(question_, nullptr); }
  void OnSolution(Slot /*slot*/, const Grid& solution) override { on_solution_(solution); }
  void OnAnswer(Slot /*slot*/, const Answer& answer) override { answer_ = answer; }

  const Answer& answer() const { return answer_; }

 private:
  const Question* question_;
  absl::FunctionRef<void(const Grid&)> on_solution_;
  Answer answer_;
};

}  // namespace

Answer Engine::AnswerAlone(const Question& question, const Context& context,
                           absl::FunctionRef<void(const Grid&)> on_solution) {
  SingleQuestion inquiry(question, on_solution);
  Run(inquiry, context);
  return inquiry.answer();
}

}  // namespace nonet
