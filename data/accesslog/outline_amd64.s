#include "go_asm.h"
#include "textflag.h"

DATA marks<>+0(SB)/4, $0x20220d0a // LF, CR, quote and space
GLOBL marks<>(SB), RODATA, $4

#define EIGHT(n) DATA places<>+(8*n)(SB)/8, $(0x0706050403020100+n*0x0808080808080808)
EIGHT(0); EIGHT(1); EIGHT(2); EIGHT(3); EIGHT(4); EIGHT(5); EIGHT(6); EIGHT(7)
GLOBL places<>(SB), RODATA, $64

// LOAD_REST takes the next CX bytes, which are under 64, and reads nothing past them. LFs fill the rest.
#define LOAD_REST BZHIQ CX, R11, R8; KMOVQ R8, K4; VMOVDQA64 Z16, Z21; VMOVDQU8 (SI)(AX*1), K4, Z21

// Z21 holds the 64 bytes at AX in the text at SI, and CX is how many there are from AX on. BX counts the quotes.
// Registers from 16 up need no VZEROUPPER.
TEXT ·trace(SB), NOSPLIT, $0-32
	MOVQ         text_base+0(FP), SI
	MOVQ         text_len+8(FP), CX
	MOVQ         o+24(FP), DI
	VPBROADCASTB marks<>+0(SB), Z16
	VPBROADCASTB marks<>+1(SB), Z17
	VPBROADCASTB marks<>+2(SB), Z18
	VPBROADCASTB marks<>+3(SB), Z19
	VMOVDQU8     places<>(SB), Z20
	XORL         AX, AX
	XORL         BX, BX
	MOVL         $const_usualQuotes, R10
	MOVQ         $-1, R11
	CMPQ         CX, $64
	JLT          short
	VMOVDQU8     (SI), Z21

first:
	VPCMPEQB Z21, Z19, K1
	KMOVQ    K1, R8
	TZCNTQ   R8, R8
	MOVL     R8, outline_space(DI)

step:
	VPCMPEQB      Z21, Z16, K1
	VPCMPEQB      Z21, Z17, K2
	VPCMPEQB      Z21, Z18, K3
	VPCOMPRESSB.Z Z20, K3, Z22
	VPMOVZXBD     X22, Y22
	VPBROADCASTD  AX, Y23
	VPADDD        Y22, Y23, Y22
	VMOVDQU32     Y22, outline_quotes(DI)(BX*4)
	KMOVQ         K3, R9
	KORTESTQ      K1, K2
	JNZ           ended
	POPCNTQ       R9, R9
	ADDQ          R9, BX
	CMPQ          BX, R10
	CMOVQGT       R10, BX
	ADDQ          $64, AX
	SUBQ          $64, CX
	CMPQ          CX, $64
	JLT           rest
	VMOVDQU8      (SI)(AX*1), Z21
	JMP           step

short:
	LOAD_REST
	JMP first

rest:
	LOAD_REST
	JMP step

ended:
	KORQ    K1, K2, K1
	KMOVQ   K1, R8
	TZCNTQ  R8, R8
	BZHIQ   R8, R9, R9
	POPCNTQ R9, R9
	ADDL    R9, BX
	ADDL    R8, AX
	MOVL    AX, outline_end(DI)
	MOVL    BX, outline_count(DI)
	RET
