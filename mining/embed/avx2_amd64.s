#include "macros_amd64.h"

#define V0 Y0
#define V1 Y1
#define V2 Y2
#define V3 Y3
#define V4 Y4
#define V5 Y5
#define V6 Y6
#define V7 Y7
#define V8 Y8
#define V9 Y9
#define V10 Y10
#define V11 Y11
#define V12 Y12
#define V13 Y13
#define V14 Y14
#define BYTES 32
#define FOLD(whole, low)

// The frame is 64 × batchSize. Nothing is checked: there must be 1 to batchSize neighbours, every node must have a
// vector, and the width must be a positive multiple of lanes.
TEXT ·learnAVX2(SB), 0, $512-88
	MOVQ inputs_base+0(FP), AX
	MOVQ outputs_base+24(FP), BX
	MOVQ width+48(FP), DX
	MOVQ neighbours_base+56(FP), SI
	MOVQ neighbours_len+64(FP), CX
	MOVQ l+80(FP), DI
#include "kernel_amd64.h"
	RET
