#pragma once

#include "toothless/gpu/kernels/learning.hpp"
#include "toothless/gpu/kernels/search.hpp"

#define TOOTHLESS_EACH_JOB(X)             \
  X(SearchJob<engine::UncertainPosition>) \
  X(SearchJob<feeble::Position>)          \
  X(SearchJob<chess::LosAlamosPosition>)  \
  X(GradientJob)                          \
  X(MixJob)                               \
  X(ClearJob)                             \
  X(DescentJob)
