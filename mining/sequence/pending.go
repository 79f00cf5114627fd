package sequence

import (
	"context"
	"errors"
)

type Database struct{ n int }

func NewDatabase(in Input) *Database                        { return &Database{len(in.Sequences)} }
func (d *Database) Len() int                                { return d.n }
func (d *Database) Holding(pattern []int32, g Gaps) []int32 { return nil }
func Mine(ctx context.Context, d *Database, o Options, emit func(*Batch) error) (Report, error) {
	return Report{}, errors.ErrUnsupported
}
func Collect(ctx context.Context, d *Database, o Options) (*Batch, Report, error) {
	return nil, Report{}, errors.ErrUnsupported
}
func ChooseCount(ctx context.Context, d *Database, o Options, wanted, floor int) (int, error) {
	return 0, errors.ErrUnsupported
}
func BestCount(ctx context.Context, d *Database, o Options, length int) (int, error) {
	return 0, errors.ErrUnsupported
}
func Rules(ctx context.Context, d *Database, o RuleOptions) ([]Rule, Report, error) {
	return nil, Report{}, errors.ErrUnsupported
}
func ChooseRules(ctx context.Context, d *Database, o RuleOptions) (RuleOptions, error) {
	return o, errors.ErrUnsupported
}
