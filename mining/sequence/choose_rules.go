package sequence

import (
	"context"
	"math/big"
	"slices"
)

// What ChooseRules aims at.
const (
	fewRules, manyRules = 20, 60
	leastEvidence       = 5 // sequences
	percentStep         = 5
)

// ChooseRules fills in MinCount if it is 0 and MinConfidence if it is nil, for a readable number of rules.
// Class rules must then also have a lift above 1.
func ChooseRules(ctx context.Context, d *Database, o RuleOptions) (RuleOptions, error) {
	if o.Kind == Class {
		o.MinLift = max(o.MinLift, 1)
	}
	if o.MinCount > 0 && o.MinConfidence != nil {
		return o, nil
	}
	if err := o.check(d); err != nil {
		return o, err
	}
	trial, rules, err := enoughRules(ctx, d, o)
	if err != nil {
		return o, err
	}
	if o.MinConfidence == nil {
		o.MinConfidence = trial.MinConfidence
		if len(rules) > 0 {
			weakest := rules[min(fewRules, len(rules))-1]
			percent := 100 * weakest.Count / weakest.IfCount
			if percent >= percentStep {
				percent -= percent % percentStep
			}
			o.MinConfidence = big.NewRat(int64(percent), 100)
			rules = slices.DeleteFunc(rules, func(r Rule) bool { return 100*r.Count < percent*r.IfCount })
		}
	}
	if o.MinCount <= 0 {
		o.MinCount = trial.MinCount
		if len(rules) > manyRules {
			slices.SortFunc(rules, func(a, b Rule) int { return b.Count - a.Count })
			o.MinCount = min(rules[manyRules].Count+1, rules[fewRules-1].Count)
		}
	}
	return o, nil
}

// enoughRules lowers the thresholds that are open, first the count and then the confidence, until they give some rules.
func enoughRules(ctx context.Context, d *Database, o RuleOptions) (trial RuleOptions, rules []Rule, err error) {
	trial = o
	trial.Limit = 0
	if trial.Algorithm != AprioriSome {
		trial.Algorithm = Fast
	}
	if o.MinConfidence == nil {
		trial.MinConfidence = big.NewRat(1, 2)
	}
	for wanted, high := 2*manyRules, d.Len()+1; ; wanted, high = 8*wanted, trial.MinCount+1 {
		if o.MinCount <= 0 {
			if trial.MinCount, err = chooseCount(ctx, d, o.Options, wanted, leastEvidence, high); err != nil {
				return trial, nil, err
			}
		}
		if rules, _, err = Rules(ctx, d, trial); err != nil || len(rules) >= fewRules {
			return trial, rules, err
		}
		if o.MinCount > 0 || trial.MinCount == leastEvidence || wanted > 100*manyRules {
			break
		}
	}
	if o.MinConfidence == nil {
		trial.MinConfidence = new(big.Rat)
		rules, _, err = Rules(ctx, d, trial)
	}
	return trial, rules, err
}
