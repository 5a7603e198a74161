package network

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"

	"rensa/logic"
)

const application = "rensa"

var errOtherHost = logic.Errorf("invite.out_of_date", "the invite is out of date: ask the host for the one that their screen shows now")

func keyHash(certificate []byte) token {
	sum := sha256.Sum256(certificate)
	return token(sum[:])
}

// hostTLS makes a key that lives as long as one door.
func hostTLS() (config *tls.Config, key token, err error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, key, err
	}
	var blank x509.Certificate
	certificate, err := x509.CreateCertificate(rand.Reader, &blank, &blank, public, private)
	return &tls.Config{
		MinVersion: tls.VersionTLS13, NextProtos: []string{application}, SessionTicketsDisabled: true,
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
	}, keyHash(certificate), err
}

// guestTLS accepts only the key that an invite names. Without one the line is encrypted, but nothing proves who is on it.
func guestTLS(key token) *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS13, NextProtos: []string{application}, ServerName: application,
		InsecureSkipVerify: true, // no authority knows a throwaway key
		VerifyConnection: func(state tls.ConnectionState) error {
			if key != (token{}) && keyHash(state.PeerCertificates[0].Raw) != key {
				return errOtherHost
			}
			return nil
		},
	}
}
