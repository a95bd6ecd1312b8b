// Include before Highway. SSSE3 alone is too rare to be worth a copy of every kernel, and the
// kernels keep arrays of vectors, which the scalable instruction sets cannot.
#pragma once

#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
