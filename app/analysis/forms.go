package analysis

import "logatlas/data/basket"

// Forms lists the options by which analyses take a file in place of logs. The catalogue has "form.NAME" for each.
func Forms() []string {
	return []string{"baskets", "sequences", "records", "points"}
}

// Recognise tells which of the Forms a file has, or "" when that is not plain from its start.
func Recognise(path, encoding string) string {
	return map[basket.Form]string{basket.BasketForm: "baskets", basket.SequenceForm: "sequences", basket.RecordForm: "records"}[basket.Sniff(path, encoding)]
}
