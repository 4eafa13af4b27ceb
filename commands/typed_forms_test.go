package commands

import (
	"fmt"
	"testing"
)

const mountMoves = "SELECT format('%d %d %d', move, fly, flying) FROM mounts ORDER BY id DESC LIMIT 1"

func TestAMountTakesBothMoves(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	for _, step := range [][3]string{
		{"/mount add name:Sky kind:griffon", "Flies 30″", "12 30 1"},
		{"/mount edit move:9", "9″", "9 30 1"},
		{"/mount edit kind:pegasus", "flying move", "24 48 1"},
		{"/mount edit kind:mule", "mule", "12 0 0"},
		{`/mount edit move:3"/48"`, "3″, or 48″ flying", "3 48 1"},
		{`/mount add name:Fin hd:3 move:6"//18"`, "only the first rate counts", "6 0 0"},
		{"/creature set name:Skyray hd:5 move:3, Fl 21 (C)", "Flies 21″", "6 0 0"},
	} {
		tb.want(tb.play("Dana> "+step[0]), step[1])
		tb.wantValue(mountMoves, step[2])
	}
	tb.wantRefused(tb.say("Dana", "/mount add name:Raft kind:mule move:2 mph"), "only /party set move takes")
}

func TestAMountInAnOlderFileTakesTheFlyingMoveOfItsKind(t *testing.T) {
	for _, c := range []struct {
		edition, kind, hitDice string
		move, fly              int
	}{
		{"ua", "griffon", "7", 12, 30}, {"5e", "griffon", "7", 12, 32}, {"5e", "giant eagle", "4", 4, 32},
		{"ua", "mule", "3", 12, 0}, {"ua", "Skyray", "5", 6, 21}, {"ua", "Skyray", "2", 18, 0},
		{"ua", "pegasus", "4", 24, 48}, {"ua", "pegasus", "9", 15, 60},
	} {
		tb := newTable(t)
		tb.want(tb.importing(fmt.Appendf(nil, `{"format":"spoor-campaign","version":3,"rules":{"edition":%q},
			"creatures":[{"name":"Skyray","hd":"5","move":6,"flying":true,"fly":21},
				{"name":"pegasus","hd":"9","move":15,"flying":true,"fly":60}],
			"mounts":[{"name":"Sky","kind":%q,"owner":{"id":"1","name":"Ann"},"hd":%q,"move":%d,"flying":true,
				"riding":"exotic","obeys":"roll","morale":9}]}`, c.edition, c.kind, c.hitDice, c.move)), "Campaign imported")
		tb.wantValue(mountMoves, fmt.Sprintf("%d %d 1", c.move, c.fly))
	}
}

func TestAnUndoAcrossTheUpgradeDerivesAFlyingMoveAgain(t *testing.T) {
	tb := openChanged(t, "database-3.sql", `
		UPDATE mounts SET kind='griffon', flying=1 WHERE id=2;
		INSERT INTO journal SELECT NULL, 1, 'general', 'x', at, user_id, user_name, 'mount edit', 'Changed', 1, 0, 0,
			'', 0, 0, NULL, NULL, '', 1, 0, 0, NULL,
			(SELECT json_group_array(json_object('table', 'mounts', 'id', id, 'after', version,
				'before', json_object('kind', 'pegasus', 'version', 1))) FROM mounts WHERE id=2), ''
		FROM journal WHERE id=1;`)
	tb.wantValue(mountMoves, "12 30 1")
	tb.undo()
	tb.wantValue(mountMoves, "12 48 1")
	tb.play("Dana> /redo")
	tb.wantValue(mountMoves, "12 30 1")
}

func TestAGroupIsAQuarryOrAHunter(t *testing.T) {
	const quarry = "SELECT format('%s %d %d', quarry, head_count, kind_move) FROM trails ORDER BY id DESC LIMIT 1"
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.want(tb.play("Dana> /trail set name:Raid ground:forest quarry:6 orcs and 3 prisoners"), "as **orc** × 9")
	tb.wantValue(quarry, "orc 9 9")
	tb.want(tb.play("Dana> /trail set name:Pack ground:forest quarry:5 goblins on wolves"), "move of the **wolf**")
	tb.wantValue(quarry, "goblin 5 18")
	tb.want(tb.play("Dana> /trail set name:Odd ground:forest quarry:5 goblins on snarks"), "“snarks” is not listed")
	tb.wantValue(quarry, "goblin 5 6")

	tb = newTable(t)
	tb.play("Dana> /campaign dm")
	tb.want(tb.play("Dana> /party hunter name:5 goblins on wolves ground:forest"), "move of the **wolf**", "18″")
}

func TestAnOwnCreatureInAGroupStaysSecret(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	tb.play("Dana> /creature set name:Strider hd:5 move:3", "Ann> /character set name:Ilse level:7")
	for _, group := range []string{"5 goblins on striders", "6 orcs and a strider"} {
		tb.want(tb.play("Dana> /track ground:soft level:3 quarry:"+group), "Post")
		tb.wantNo(tb.play("Ann> /track ground:soft quarry:"+group), "Strider", "move of")
	}
}
