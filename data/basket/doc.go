// Package basket reads the files that patterns are mined from: baskets, sequences, records of use, and catalogues.
//
// Ids count from 0 in the sorted order of the names, so that no result depends on the order of rows.
// An empty encoding means UTF-8, or what a byte order mark says.
package basket
