package itemset

import (
	"context"
	"errors"
)

type Baskets struct{}

func NewBaskets(baskets [][]int32) *Baskets      { return nil }
func (b *Baskets) Len() int                      { return 0 }
func (b *Baskets) ItemCount(item int32) int      { return 0 }
func (b *Baskets) Count(items []int32) int       { return 0 }
func (b *Baskets) Holding(items []int32) []int32 { return nil }
func Mine(ctx context.Context, b *Baskets, o Options, emit func(*Batch) error) (Report, error) {
	return Report{}, errors.ErrUnsupported
}
func Collect(ctx context.Context, b *Baskets, o Options) (*Batch, Report, error) {
	return nil, Report{}, errors.ErrUnsupported
}
func ChooseCount(ctx context.Context, b *Baskets, o Options, wanted, floor int) (int, error) {
	return 0, errors.ErrUnsupported
}
func BestCount(ctx context.Context, b *Baskets, size int) (int, error) {
	return 0, errors.ErrUnsupported
}
